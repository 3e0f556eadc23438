#include "base/array.h"

#include <string.h>

umbra_status umbra_array_grow(void *items, size_t *capacity, size_t wanted, size_t item_bytes)
{
    size_t grown = UMBRA_MAX(wanted, UMBRA_MAX(*capacity * 2, 8));
    if (grown > SIZE_MAX / item_bytes)
        return UMBRA_NO_MEMORY();
    void *memory;
    memcpy(&memory, items, sizeof memory);
    memory = realloc(memory, grown * item_bytes);
    if (!memory)
        return UMBRA_NO_MEMORY();
    memcpy(items, &memory, sizeof memory);
    *capacity = grown;
    return UMBRA_OK;
}
