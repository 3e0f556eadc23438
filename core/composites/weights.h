/* The table of weights that `convolve` is given. */
#ifndef UMBRA_COMPOSITES_WEIGHTS_H
#define UMBRA_COMPOSITES_WEIGHTS_H

#include "composites/composite.h"

typedef struct umbra_weights {
    size_t width, height;
    double *by_rows;
    double total;
    bool is_positive; /* no weight is below 0, and some are above */
    bool has_zeros;
} umbra_weights;

/* Checks the node's `weights`, and follows its `normalize`. */
umbra_status umbra_read_weights(const umbra_node *node, umbra_arena *arena, umbra_weights *out);

/* Finds a row and a column whose product is the table, as exactly as floats hold it. If there are
 * none, or either would be a single number, the row's width is 0. */
umbra_status umbra_separate_weights(const umbra_weights *table, umbra_arena *arena,
                                    umbra_weights *row, umbra_weights *column);

#endif
