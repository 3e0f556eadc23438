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

/* Checks and reads the node's `weights`, and normalises them if `normalize` is set. */
umbra_status umbra_read_weights(const umbra_node *node, umbra_arena *arena, umbra_weights *out);

/* Factors the table into a row and a column, to the precision of floats. The row's width is 0 if
 * the table is not separable, or is already a single row or column. */
umbra_status umbra_separate_weights(const umbra_weights *table, umbra_arena *arena,
                                    umbra_weights *row, umbra_weights *column);

#endif
