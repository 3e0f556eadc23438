#include "base/cache.h"

#include "base/error.h"

#include <stdlib.h>

typedef struct umbra_cache_entry {
    umbra_link by_age;
    struct umbra_cache_entry *next_in_bucket;
    umbra_hash key;
    void *value;
    size_t weight;
} entry;

static entry **bucket_of(umbra_cache *cache, umbra_hash key)
{
    return &cache->buckets[key.low % UMBRA_CACHE_BUCKETS];
}

static void forget_oldest(umbra_cache *cache)
{
    entry *oldest = UMBRA_OWNER(umbra_list_shift(&cache->by_age), entry, by_age);
    entry **place = bucket_of(cache, oldest->key);
    while (*place != oldest)
        place = &(*place)->next_in_bucket;
    *place = oldest->next_in_bucket;
    cache->weight -= oldest->weight;
    cache->release(oldest->value);
    free(oldest);
}

void umbra_cache_init(umbra_cache *cache, size_t max_weight, void (*release)(void *value))
{
    *cache = (umbra_cache){.max_weight = max_weight, .release = release};
    umbra_list_init(&cache->by_age);
}

void *umbra_cache_get(umbra_cache *cache, umbra_hash key)
{
    for (entry *found = *bucket_of(cache, key); found; found = found->next_in_bucket) {
        if (umbra_hash_equal(found->key, key)) {
            umbra_list_remove(&found->by_age);
            umbra_list_append(&cache->by_age, &found->by_age);
            return found->value;
        }
    }
    return NULL;
}

umbra_status umbra_cache_put(umbra_cache *cache, umbra_hash key, void *value, size_t weight)
{
    while (!umbra_list_is_empty(&cache->by_age) && cache->weight + weight > cache->max_weight)
        forget_oldest(cache);
    entry *added = malloc(sizeof *added);
    if (!added) {
        cache->release(value);
        return UMBRA_NO_MEMORY();
    }
    entry **bucket = bucket_of(cache, key);
    *added = (entry){.next_in_bucket = *bucket, .key = key, .value = value, .weight = weight};
    *bucket = added;
    umbra_list_append(&cache->by_age, &added->by_age);
    cache->weight += weight;
    return UMBRA_OK;
}

void umbra_cache_clear(umbra_cache *cache)
{
    while (!umbra_list_is_empty(&cache->by_age))
        forget_oldest(cache);
}
