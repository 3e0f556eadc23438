#include "runtime/pool.h"

#include <string.h>

/* The objects that the last few commits used are always kept. Older ones are kept only within these
 * limits. */
enum { RECENT_ROUNDS = 3, MOST_BYTES = 256 << 20, MOST_OBJECTS = 256 };

static uint64_t bytes_of(const umbra_pooled *entry)
{
    return entry->memory.buffer_bytes ? umbra_gpu_buffer_bytes(entry->object)
                                      : umbra_gpu_image_bytes(entry->object);
}

static void *remove_at(umbra_pool *pool, size_t index)
{
    umbra_pooled *entry = &pool->idle.items[index];
    void *object = entry->object;
    pool->bytes -= bytes_of(entry);
    memmove(entry, entry + 1, (--pool->idle.count - index) * sizeof *entry);
    return object;
}

umbra_status umbra_pool_take(umbra_pool *pool, umbra_gpu *gpu, umbra_memory memory, void **out)
{
    umbra_key wanted = umbra_memory_key(memory);
    for (size_t i = pool->idle.count; i-- > 0;) {
        umbra_key key = umbra_memory_key(pool->idle.items[i].memory);
        if (memcmp(&key, &wanted, sizeof key) == 0) {
            *out = remove_at(pool, i);
            return UMBRA_OK;
        }
    }
    umbra_gpu_buffer *buffer = NULL;
    umbra_gpu_image *image = NULL;
    UMBRA_TRY(memory.buffer_bytes
                  ? umbra_gpu_buffer_create(gpu, memory.buffer_bytes, UMBRA_FOR_SCRATCH, &buffer)
                  : umbra_gpu_image_create(gpu, memory.shape, &image));
    *out = buffer ? (void *)buffer : image;
    return UMBRA_OK;
}

void umbra_pool_give_back(umbra_pool *pool, umbra_memory memory, void *object)
{
    umbra_pooled entry = {object, memory, pool->round};
    if (UMBRA_PUSH(pool->idle, entry) == UMBRA_OK)
        pool->bytes += bytes_of(&entry);
    else
        umbra_gpu_release(object);
}

void umbra_pool_end_round(umbra_pool *pool)
{
    pool->round++;
    while ((pool->bytes > MOST_BYTES || pool->idle.count > MOST_OBJECTS) &&
           pool->idle.items[0].round + RECENT_ROUNDS < pool->round)
        umbra_gpu_release(remove_at(pool, 0));
}

void umbra_pool_clear(umbra_pool *pool)
{
    while (pool->idle.count)
        umbra_gpu_release(remove_at(pool, pool->idle.count - 1));
    UMBRA_FREE_ARRAY(pool->idle);
}
