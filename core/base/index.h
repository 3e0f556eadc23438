/* A map from addresses to numbers. Zero is the empty map. */
#ifndef UMBRA_BASE_INDEX_H
#define UMBRA_BASE_INDEX_H

#include "umbra/types.h"

typedef struct umbra_index {
    struct umbra_index_slot *slots;
    size_t count, capacity;
} umbra_index;

bool umbra_index_find(const umbra_index *index, const void *key, uint32_t *out);

/* `key` must be absent, and not NULL. */
umbra_status umbra_index_add(umbra_index *index, const void *key, uint32_t number);

void umbra_index_free(umbra_index *index);

#endif
