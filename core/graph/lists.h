/* Converts `List` arguments to the arrays of vec4 that a shader reads. */
#ifndef UMBRA_GRAPH_LISTS_H
#define UMBRA_GRAPH_LISTS_H

#include "base/array.h"
#include "base/signature.h"

typedef struct umbra_vector {
    float numbers[4];
} umbra_vector;

typedef UMBRA_ARRAY(umbra_vector) umbra_vectors;

/* Counts the vectors in each item of a list. An item of `each {position, color}` has two. */
umbra_status umbra_count_parts(const umbra_parameter *param, const umbra_arg *list, uint32_t *out);

/* Appends `*parts` vectors to `out` for each item. In a `@contours` list, each item is one edge of
 * an outline, as (x0, y0, x1, y1). */
umbra_status umbra_read_list(const umbra_parameter *param, const umbra_arg *list,
                             umbra_vectors *out, uint32_t *parts);

#endif
