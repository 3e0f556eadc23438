/* Images for transients, kept from one commit to the next. Submissions run one after another, so
 * the next may take an image while the last is still in flight. Zero is the empty pool. */
#ifndef UMBRA_RUNTIME_POOL_H
#define UMBRA_RUNTIME_POOL_H

#include "base/array.h"
#include "gpu/gpu.h"

typedef struct umbra_pooled {
    umbra_gpu_image *image;
    umbra_image_shape shape;
    uint64_t round; /* when it came back */
} umbra_pooled;

typedef struct umbra_pool {
    UMBRA_ARRAY(umbra_pooled) idle; /* oldest first */
    uint64_t bytes, round;
} umbra_pool;

umbra_status umbra_pool_take(umbra_pool *pool, umbra_gpu *gpu, umbra_image_shape shape,
                             umbra_gpu_image **out);
void umbra_pool_give_back(umbra_pool *pool, umbra_image_shape shape, umbra_gpu_image *image);

/* Ends a commit, and frees what has lain unused for too long. */
void umbra_pool_end_round(umbra_pool *pool);

void umbra_pool_clear(umbra_pool *pool);

#endif
