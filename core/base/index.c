#include "base/index.h"

#include "base/array.h"

typedef struct umbra_index_slot {
    const void *key;
    uint32_t number;
} slot;

/* The slot that holds `key`, or the empty one where it belongs. */
static slot *slot_for(const umbra_index *index, const void *key)
{
    size_t at = (size_t)(((uint64_t)(uintptr_t)key * 0x9e3779b97f4a7c15u) >> 32);
    for (;; at++) {
        slot *found = &index->slots[at & (index->capacity - 1)];
        if (!found->key || found->key == key)
            return found;
    }
}

bool umbra_index_find(const umbra_index *index, const void *key, uint32_t *out)
{
    const slot *found = index->count ? slot_for(index, key) : NULL;
    if (!found || !found->key)
        return false;
    *out = found->number;
    return true;
}

static umbra_status grow(umbra_index *index)
{
    umbra_index grown = {.count = index->count, .capacity = UMBRA_MAX(index->capacity * 2, 16)};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots)
        return UMBRA_NO_MEMORY();
    for (size_t i = 0; i < index->capacity; i++)
        if (index->slots[i].key)
            *slot_for(&grown, index->slots[i].key) = index->slots[i];
    free(index->slots);
    *index = grown;
    return UMBRA_OK;
}

umbra_status umbra_index_add(umbra_index *index, const void *key, uint32_t number)
{
    if (index->count * 2 >= index->capacity)
        UMBRA_TRY(grow(index));
    *slot_for(index, key) = (slot){key, number};
    index->count++;
    return UMBRA_OK;
}

void umbra_index_free(umbra_index *index)
{
    free(index->slots);
    *index = (umbra_index){0};
}
