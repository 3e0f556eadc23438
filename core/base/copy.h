#ifndef UMBRA_BASE_COPY_H
#define UMBRA_BASE_COPY_H

#include <stddef.h>
#include <stdint.h>

/* memcpy, on several cores if it is large: one alone is far slower than the bus to a GPU. */
void umbra_copy_bytes(void *to, const void *from, size_t bytes);

/* How many threads a copy of that size is worth. */
uint32_t umbra_copying_threads(uint64_t bytes);

#endif
