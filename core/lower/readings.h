/* When `transform` or `pad` exposes pixels outside a field, their value depends on how the field is
 * used later. They are 0 as plain values, transparent as a colour, and outside as a shape. Each of
 * those uses is called a reading. Such a field is planned once for each reading, and the unused
 * ones are dropped as dead passes. */
#ifndef UMBRA_LOWER_READINGS_H
#define UMBRA_LOWER_READINGS_H

#include "lower/lower.h"

/* An image argument of a pixel, sampling or tile kernel. */
typedef struct umbra_bound_image {
    umbra_image *image; /* planned; NULL if the argument is not an image */
    bool has_footprint;
    umbra_footprint footprint;
} umbra_bound_image;

/* Whether the call's result differs between `reading` and UMBRA_AS_VALUES. `inputs` is indexed by
 * parameter. */
bool umbra_has_reading(const umbra_call *call, const umbra_bound_image *inputs,
                       umbra_reading reading);

/* Sets an input's storage and edge mode, for the pass that computes `reading` of the result. */
void umbra_bind_reading(const umbra_call *call, size_t index, const umbra_bound_image *input,
                        umbra_reading reading, umbra_operand *out);

#endif
