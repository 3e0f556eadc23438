/* Extracts layers from stacks, and writes layers to them. */
#ifndef UMBRA_LOWER_STACKS_H
#define UMBRA_LOWER_STACKS_H

#include "lower/lower.h"

/* Replaces `*image` by one of its layers, slices or faces. A flat image stays as it is. */
umbra_status umbra_take_layer(const umbra_call *call, uint32_t layer, umbra_image **image);

/* Writes a flat image to one layer of a scratch or stored stack. */
umbra_status umbra_put_layer(const umbra_call *call, umbra_image *image, umbra_image *stack,
                             uint32_t layer);

#endif
