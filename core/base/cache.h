/* A least-recently-used cache from hashes to values. Each entry has a weight, and their sum is
 * bounded. */
#ifndef UMBRA_BASE_CACHE_H
#define UMBRA_BASE_CACHE_H

#include "base/hash.h"
#include "base/list.h"

enum { UMBRA_CACHE_BUCKETS = 256 };

typedef struct umbra_cache {
    struct umbra_cache_entry *buckets[UMBRA_CACHE_BUCKETS];
    umbra_link by_age;
    size_t weight, max_weight;
    void (*release)(void *value);
} umbra_cache;

void umbra_cache_init(umbra_cache *cache, size_t max_weight, void (*release)(void *value));

/* Returns NULL if the key is absent. The value is borrowed until the next put. */
void *umbra_cache_get(umbra_cache *cache, umbra_hash key);

/* Takes over one reference to `value`, even if it fails. The new entry is kept even if it alone is
 * heavier than `max_weight`. */
umbra_status umbra_cache_put(umbra_cache *cache, umbra_hash key, void *value, size_t weight);

void umbra_cache_clear(umbra_cache *cache);

#endif
