/* Chooses the image that a draw renders to. The hardware blends in premultiplied alpha, but images
 * hold straight alpha. So a blended draw renders to a scratch canvas, which is then converted into
 * `dst`. */
#ifndef UMBRA_LOWER_DRAW_TARGET_H
#define UMBRA_LOWER_DRAW_TARGET_H

#include "lower/launch.h"
#include "lower/lower.h"

typedef struct umbra_draw_target {
    umbra_image *image;
    bool is_premultiplied;
    uint32_t needless; /* an earlier pass that this draw makes redundant, or UMBRA_NONE */
} umbra_draw_target;

/* Call these before and after recording the draw's pass. */
umbra_status umbra_begin_draw(const umbra_call *call, umbra_start *start, umbra_draw_target *out);
umbra_status umbra_end_draw(const umbra_call *call, const umbra_draw_target *target,
                            umbra_image **result);

#endif
