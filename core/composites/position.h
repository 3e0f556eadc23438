/* Evaluates a composite's first argument at other positions than the pixels' own. */
#ifndef UMBRA_COMPOSITES_POSITION_H
#define UMBRA_COMPOSITES_POSITION_H

#include "composites/composite.h"
#include "composites/matrix.h"

/* Runs the helper kernel at `path` on the call's own positions, to make a new image of positions at
 * the call's size. */
umbra_status umbra_positions(const umbra_call *call, const char *path, const umbra_arg *args,
                             size_t count, umbra_image **out);

static inline umbra_status umbra_source_at(const umbra_call *call, umbra_image *positions,
                                           umbra_image **out)
{
    return umbra_input_in(call, umbra_source_of(call->node),
                          (umbra_frame){call->width, call->height, .position = positions}, out);
}

/* A transform that scales and rotates about `pivot`, and then moves `pivot` to `at`. */
typedef struct umbra_placing {
    double at[2], pivot[2], scale[2], angle;
} umbra_placing;

/* The transform of a `place` node. Its anchor refers to the frame of the node `framed`. */
umbra_placing umbra_placing_of(const umbra_node *place, const umbra_node *framed);

/* Whether the source shrinks, so that each pixel needs several samples. `step` is the distance
 * between pixels, in the source's pixels. */
static inline bool umbra_shrinks(const float step[2])
{
    return fmaxf(step[X], step[Y]) > 1 + 1e-6;
}

/* The length to shrink a side to first, so that each pixel needs few samples. It keeps twice the
 * detail that will be visible. */
static inline double umbra_detail_needed(double side, float step)
{
    return step > 4 ? ceil(2 * side / step) : side;
}

/* Resizes `*image` to `size`, unless it already has that size. */
umbra_status umbra_shrink_to(const umbra_call *call, const double size[2], umbra_image **image);

/* Shaders hold positions as floats, which are accurate to 1/16 of a pixel up to this many pixels
 * from the origin. The kernels' ranges for `warp` and `center` use the same limit. */
enum { UMBRA_FURTHEST_POSITION = 2000000 };

/* Refuses a move of more than UMBRA_FURTHEST_POSITION pixels. */
umbra_status umbra_check_travel(double pixels);

/* Where an object of `length` pixels starts along one axis of the node's frame, according to the
 * node's `anchor` and `margin`. */
double umbra_anchored_start(const umbra_node *node, int axis, double length);

#endif
