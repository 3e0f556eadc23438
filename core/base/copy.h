#ifndef UMBRA_BASE_COPY_H
#define UMBRA_BASE_COPY_H

#include <stddef.h>
#include <stdint.h>

/* A memcpy that uses several cores for a large copy, because one core is far slower than the bus to
 * a GPU. */
void umbra_copy_bytes(void *to, const void *from, size_t bytes);

/* Returns how many threads are worth using for a copy of that size. */
uint32_t umbra_copying_threads(uint64_t bytes);

#endif
