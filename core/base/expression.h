/* The arithmetic in a kernel's declarations, such as `@range a + b` and `@tile 64, 8 * ROWS`. It is
 * interval arithmetic, in which a number is an interval with equal ends. */
#ifndef UMBRA_BASE_EXPRESSION_H
#define UMBRA_BASE_EXPRESSION_H

#include "base/arena.h"
#include "umbra/types.h"

#include <math.h>

typedef struct umbra_interval {
    double low, high;
    /* It holds for any numbers that the user may give, so a shader may rely on it. */
    bool is_certain;
} umbra_interval;

static inline umbra_interval umbra_exactly(double value)
{
    return (umbra_interval){value, value, true};
}

#define UMBRA_ANY_VALUE ((umbra_interval){-INFINITY, INFINITY, true})

/* Returns the smallest interval that contains both. */
umbra_interval umbra_hull(umbra_interval a, umbra_interval b);

/* What an expression asks about a name: `name`, `name.x`, `name.y`, `name.yx` or `count(name)`. */
typedef enum umbra_selector {
    UMBRA_SELECT_ALL,
    UMBRA_SELECT_X,
    UMBRA_SELECT_Y,
    UMBRA_SELECT_SWAPPED,
    UMBRA_SELECT_COUNT
} umbra_selector;

/* Gives names their values. `find` returns false for a name that it does not know. */
typedef struct umbra_scope {
    bool (*find)(const void *user, const char *name, umbra_selector selector, umbra_interval *out);
    const void *user;
} umbra_scope;

typedef struct umbra_expression umbra_expression;

/* Parses one expression, and advances `*at` past it. Every name in it must be in `scope`. */
umbra_status umbra_parse_expression(const char **at, umbra_scope scope, umbra_arena *arena,
                                    const umbra_expression **out);

umbra_interval umbra_evaluate(const umbra_expression *expression, umbra_scope scope);

#endif
