#include "base/index.h"

#include "base/array.h"

typedef struct umbra_index_slot {
    umbra_key key;
    uint32_t number;
    bool is_used;
} slot;

static uint64_t scatter(uint64_t word)
{
    word *= 0x9e3779b97f4a7c15u;
    return word ^ word >> 32;
}

/* Returns the slot that holds `key`, or the empty slot where it belongs. */
static slot *slot_for(const umbra_index *index, umbra_key key)
{
    uint64_t hash = scatter(scatter(key.first) + (key.second & UINT64_MAX >> 16));
    for (size_t at = (size_t)(hash + (key.second >> 56));; at++) {
        slot *found = &index->slots[at & (index->capacity - 1)];
        if (!found->is_used || (found->key.first == key.first && found->key.second == key.second))
            return found;
    }
}

bool umbra_index_find(const umbra_index *index, umbra_key key, uint32_t *out)
{
    const slot *found = index->count ? slot_for(index, key) : NULL;
    if (!found || !found->is_used)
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
        if (index->slots[i].is_used)
            *slot_for(&grown, index->slots[i].key) = index->slots[i];
    free(index->slots);
    *index = grown;
    return UMBRA_OK;
}

umbra_status umbra_index_set(umbra_index *index, umbra_key key, uint32_t number)
{
    if (index->count * 2 >= index->capacity && !umbra_index_find(index, key, &(uint32_t){0}))
        UMBRA_TRY(grow(index));
    slot *found = slot_for(index, key);
    index->count += !found->is_used;
    *found = (slot){key, number, true};
    return UMBRA_OK;
}

void umbra_index_free(umbra_index *index)
{
    free(index->slots);
    *index = (umbra_index){0};
}
