/* Moves by whole pixels, which the compiler folds into the passes around them. */
#ifndef UMBRA_COMPOSITES_CANVAS_H
#define UMBRA_COMPOSITES_CANVAS_H

#include "composites/composite.h"

/* Moves `*image` by whole pixels, and replaces it with the call's result. The footprint must be a
 * shift, a flip or a quarter turn, with no reach. `edge` and `color` say what lies beyond the
 * image, and may be UMBRA_ARG_NONE. */
umbra_status umbra_move_pixels(const umbra_call *call, umbra_footprint footprint, umbra_arg edge,
                               umbra_arg color, umbra_image **image);

#endif
