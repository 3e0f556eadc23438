/* The mean, maximum or minimum of a rectangle around each pixel. */
#ifndef UMBRA_COMPOSITES_WINDOW_H
#define UMBRA_COMPOSITES_WINDOW_H

#include "composites/composite.h"

/* The numbering must match kernels/filter/parts/gather.glsl. */
typedef enum umbra_gathering { UMBRA_MEAN, UMBRA_GREATEST, UMBRA_LEAST } umbra_gathering;

typedef struct umbra_rectangle {
    umbra_gathering gather;
    double radius[2]; /* only a mean may have a fractional radius */
    bool is_result;   /* it is the call's result; otherwise it stays premultiplied */
} umbra_rectangle;

/* Replaces `*image` by the result. */
umbra_status umbra_gather_rectangle(const umbra_call *call, umbra_rectangle window,
                                    umbra_image **image);

#endif
