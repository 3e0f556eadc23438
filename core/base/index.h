/* A hash map from pairs of 64-bit words to 32-bit numbers. A zeroed struct is an empty map. */
#ifndef UMBRA_BASE_INDEX_H
#define UMBRA_BASE_INDEX_H

#include "umbra/types.h"

typedef struct umbra_key {
    uint64_t first, second;
} umbra_key;

typedef struct umbra_index {
    struct umbra_index_slot *slots;
    size_t count, capacity;
} umbra_index;

/* The top 16 bits of a key's second word are not hashed, and give a slot near that of the rest. So
 * objects that lie together in memory lie together in the index, which spares the CPU's cache. */
static inline umbra_key umbra_address_key(const void *address)
{
    return (umbra_key){(uintptr_t)address >> 16, (uint64_t)(uintptr_t)address << 48};
}

/* Returns false, and leaves `*out` unchanged, if the key is absent. */
bool umbra_index_find(const umbra_index *index, umbra_key key, uint32_t *out);

/* It cannot fail if the key is there already. */
umbra_status umbra_index_set(umbra_index *index, umbra_key key, uint32_t number);

void umbra_index_free(umbra_index *index);

#endif
