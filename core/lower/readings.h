/* What a move uncovers of a field depends on its reader: it is 0 as a value, transparent as a
 * colour, and outside as a shape. So such a field is planned in each of those readings. */
#ifndef UMBRA_LOWER_READINGS_H
#define UMBRA_LOWER_READINGS_H

#include "lower/lower.h"

/* An image argument of a function. */
typedef struct umbra_bound_image {
    umbra_image *image; /* planned; NULL if the argument is no image */
    bool has_footprint;
    umbra_footprint footprint;
} umbra_bound_image;

/* Whether that reading of a function's result differs from its values. `inputs` is by parameter. */
bool umbra_has_reading(const umbra_call *call, const umbra_bound_image *inputs,
                       umbra_reading reading);

/* Sets an input's storage and edge, for the pass that makes that reading of the result. */
void umbra_bind_reading(const umbra_call *call, size_t index, const umbra_bound_image *input,
                        umbra_reading reading, umbra_operand *out);

#endif
