/* 128-bit digests, wide enough to stand for what they were made from. */
#ifndef UMBRA_BASE_HASH_H
#define UMBRA_BASE_HASH_H

#include "umbra/types.h"

typedef struct umbra_hash {
    uint64_t low, high;
} umbra_hash;

/* Folds more bytes into a digest. Start from zero. */
void umbra_hash_add(umbra_hash *hash, const void *bytes, size_t length);

static inline bool umbra_hash_equal(umbra_hash a, umbra_hash b)
{
    return a.low == b.low && a.high == b.high;
}

#endif
