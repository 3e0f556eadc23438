/* Where a draw goes. The hardware blends in premultiplied alpha and images hold straight alpha, so
 * a blended draw goes to a canvas, which is copied back. */
#ifndef UMBRA_LOWER_DRAW_TARGET_H
#define UMBRA_LOWER_DRAW_TARGET_H

#include "lower/launch.h"
#include "lower/lower.h"

typedef struct umbra_draw_target {
    umbra_image *image;
    bool is_premultiplied;
    uint32_t needless; /* a pass that this draw makes so, or UMBRA_NONE */
} umbra_draw_target;

/* Before the draw's pass, and after it. */
umbra_status umbra_begin_draw(const umbra_call *call, umbra_start *start, umbra_draw_target *out);
umbra_status umbra_end_draw(const umbra_call *call, const umbra_draw_target *target,
                            umbra_image **result);

#endif
