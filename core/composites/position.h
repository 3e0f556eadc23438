/* Evaluating a composite's first argument somewhere else. */
#ifndef UMBRA_COMPOSITES_POSITION_H
#define UMBRA_COMPOSITES_POSITION_H

#include "composites/composite.h"
#include "composites/matrix.h"

/* The image of positions that a part makes from the call's own, at the call's size. */
umbra_status umbra_positions(const umbra_call *call, const char *path, const umbra_arg *args,
                             size_t count, umbra_image **out);

static inline umbra_status umbra_source_at(const umbra_call *call, umbra_image *positions,
                                           umbra_image **out)
{
    return umbra_input_in(call, umbra_source_of(call->node),
                          (umbra_frame){call->width, call->height, .position = positions}, out);
}

/* Scaled and turned about `pivot`, which goes to `at`. */
typedef struct umbra_placing {
    double at[2], pivot[2], scale[2], angle;
} umbra_placing;

/* That of a node of `place`, in the frame of another node. */
umbra_placing umbra_placing_of(const umbra_node *place, const umbra_node *framed);

/* Whether pixels that many of the source's apart must take several samples. */
static inline bool umbra_shrinks(const float step[2])
{
    return fmaxf(step[X], step[Y]) > 1 + 1e-6;
}

/* A side with twice the detail that will show, so that a pixel takes few samples. */
static inline double umbra_detail_needed(double side, float step)
{
    return step > 4 ? ceil(2 * side / step) : side;
}

/* Replaces `*image` by one of that size, unless it has it. */
umbra_status umbra_shrink_to(const umbra_call *call, const double size[2], umbra_image **image);

/* Shaders hold positions as floats, which are right to 1/16 of a pixel up to this many pixels from
 * the origin. The kernels' ranges for `warp` and `center` are the same. */
enum { UMBRA_FURTHEST_POSITION = 2000000 };

/* Refuses a move of more pixels than that. */
umbra_status umbra_check_travel(double pixels);

/* Where something of that length starts in the node's frame, by its `anchor` and `margin`. */
double umbra_anchored_start(const umbra_node *node, int axis, double length);

#endif
