/* The same numbers everywhere. Set `random_state` to a seed. */
#ifndef SPEC_RANDOM_H
#define SPEC_RANDOM_H

#include <stdint.h>

static uint64_t random_state;

static inline uint32_t below(uint32_t limit)
{
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((random_state >> 32) * limit >> 32);
}

#endif
