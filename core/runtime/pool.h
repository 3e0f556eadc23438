/* Images and buffers for transients, kept from one commit to the next. Submissions run one after
 * another, so the next may take one while the last is still in flight. Zero is the empty pool. */
#ifndef UMBRA_RUNTIME_POOL_H
#define UMBRA_RUNTIME_POOL_H

#include "base/array.h"
#include "gpu/gpu.h"
#include "plan/schedule.h"

typedef struct umbra_pooled {
    void *object; /* a buffer, if its memory is one, and else an image */
    umbra_memory memory;
    uint64_t round; /* when it came back */
} umbra_pooled;

typedef struct umbra_pool {
    UMBRA_ARRAY(umbra_pooled) idle; /* oldest first */
    uint64_t bytes, round;
} umbra_pool;

umbra_status umbra_pool_take(umbra_pool *pool, umbra_gpu *gpu, umbra_memory memory, void **out);
void umbra_pool_give_back(umbra_pool *pool, umbra_memory memory, void *object);

/* Ends a commit, and frees what has lain unused for too long. */
void umbra_pool_end_round(umbra_pool *pool);

void umbra_pool_clear(umbra_pool *pool);

#endif
