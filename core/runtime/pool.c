#include "runtime/pool.h"

#include <string.h>

/* What the last few commits used always stays. Older images stay within these bounds. */
enum { RECENT_ROUNDS = 3, MOST_BYTES = 256 << 20, MOST_IMAGES = 256 };

static umbra_gpu_image *remove_at(umbra_pool *pool, size_t index)
{
    umbra_pooled *entry = &pool->idle.items[index];
    umbra_gpu_image *image = entry->image;
    memmove(entry, entry + 1, (--pool->idle.count - index) * sizeof *entry);
    pool->bytes -= umbra_gpu_image_bytes(image);
    return image;
}

umbra_status umbra_pool_take(umbra_pool *pool, umbra_gpu *gpu, umbra_image_shape shape,
                             umbra_gpu_image **out)
{
    for (size_t i = pool->idle.count; i-- > 0;) {
        if (memcmp(&pool->idle.items[i].shape, &shape, sizeof shape) == 0) {
            *out = remove_at(pool, i);
            return UMBRA_OK;
        }
    }
    return umbra_gpu_image_create(gpu, shape, out);
}

void umbra_pool_give_back(umbra_pool *pool, umbra_image_shape shape, umbra_gpu_image *image)
{
    if (UMBRA_PUSH(pool->idle, (umbra_pooled){image, shape, pool->round}) == UMBRA_OK)
        pool->bytes += umbra_gpu_image_bytes(image);
    else
        umbra_gpu_release(image);
}

void umbra_pool_end_round(umbra_pool *pool)
{
    pool->round++;
    while ((pool->bytes > MOST_BYTES || pool->idle.count > MOST_IMAGES) &&
           pool->idle.items[0].round + RECENT_ROUNDS < pool->round)
        umbra_gpu_release(remove_at(pool, 0));
}

void umbra_pool_clear(umbra_pool *pool)
{
    while (pool->idle.count)
        umbra_gpu_release(remove_at(pool, pool->idle.count - 1));
    UMBRA_FREE_ARRAY(pool->idle);
}
