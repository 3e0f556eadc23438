/* `List` arguments, as the vectors that a shader reads. */
#ifndef UMBRA_GRAPH_LISTS_H
#define UMBRA_GRAPH_LISTS_H

#include "base/array.h"
#include "base/signature.h"

typedef struct umbra_vector {
    float numbers[4];
} umbra_vector;

typedef UMBRA_ARRAY(umbra_vector) umbra_vectors;

/* How many vectors each item of a list has. */
umbra_status umbra_count_parts(const umbra_parameter *param, const umbra_arg *list, uint32_t *out);

/* Adds `*parts` vectors for each item. Of outlines, an item is an edge: (from, to). */
umbra_status umbra_read_list(const umbra_parameter *param, const umbra_arg *list,
                             umbra_vectors *out, uint32_t *parts);

#endif
