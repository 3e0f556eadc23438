/* Growable arrays of any type. A zeroed struct is an empty array. */
#ifndef UMBRA_BASE_ARRAY_H
#define UMBRA_BASE_ARRAY_H

#include "base/error.h"

#include <stdlib.h>

#define UMBRA_COUNT(array) (sizeof(array) / sizeof(array)[0])
#define UMBRA_MIN(a, b) ((a) < (b) ? (a) : (b))
#define UMBRA_MAX(a, b) ((a) > (b) ? (a) : (b))

#define UMBRA_ARRAY(type)       \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

/* `items` is the address of the array's pointer. */
umbra_status umbra_array_grow(void *items, size_t *capacity, size_t wanted, size_t item_bytes);

/* Makes room for `more` items after the last. */
#define UMBRA_RESERVE(array, more)                                                     \
    ((array).count + (more) <= (array).capacity                                        \
         ? UMBRA_OK                                                                    \
         : umbra_array_grow(&(array).items, &(array).capacity, (array).count + (more), \
                            sizeof *(array).items))

#define UMBRA_PUSH(array, ...)           \
    (UMBRA_RESERVE(array, 1) != UMBRA_OK \
         ? UMBRA_ERROR_MEMORY            \
         : ((array).items[(array).count++] = (__VA_ARGS__), UMBRA_OK))

#define UMBRA_FREE_ARRAY(array) \
    (free((array).items), (array).items = NULL, (array).count = (array).capacity = 0)

static inline uint64_t umbra_divide_up(uint64_t value, uint64_t step)
{
    return (value + step - 1) / step;
}

static inline uint64_t umbra_round_up(uint64_t value, uint64_t step)
{
    return umbra_divide_up(value, step) * step;
}

#endif
