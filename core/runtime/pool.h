/* A pool of images and buffers for transients, which are reused from one commit to the next.
 * Submissions run in order, so a commit may take an object that an earlier one is still using. An
 * empty pool is all zeros. */
#ifndef UMBRA_RUNTIME_POOL_H
#define UMBRA_RUNTIME_POOL_H

#include "base/array.h"
#include "gpu/gpu.h"
#include "plan/schedule.h"

typedef struct umbra_pooled {
    void *object; /* a buffer if `memory.buffer_bytes` is set, and else an image */
    umbra_memory memory;
    uint64_t round; /* the number of the commit that gave it back */
} umbra_pooled;

typedef struct umbra_pool {
    UMBRA_ARRAY(umbra_pooled) idle; /* oldest first */
    uint64_t bytes, round;
} umbra_pool;

umbra_status umbra_pool_take(umbra_pool *pool, umbra_gpu *gpu, umbra_memory memory, void **out);
void umbra_pool_give_back(umbra_pool *pool, umbra_memory memory, void *object);

/* Call this after each commit. It frees the objects that have been unused for too long. */
void umbra_pool_end_round(umbra_pool *pool);

void umbra_pool_clear(umbra_pool *pool);

#endif
