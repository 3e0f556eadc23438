/* Four corners, in order round a convex shape. */
#ifndef UMBRA_COMPOSITES_QUAD_H
#define UMBRA_COMPOSITES_QUAD_H

#include "composites/composite.h"
#include "composites/matrix.h"

typedef struct umbra_quad {
    double at[4][2];
} umbra_quad;

static inline umbra_quad umbra_frame_quad(double width, double height)
{
    return (umbra_quad){{{0, 0}, {width, 0}, {width, height}, {0, height}}};
}

/* Leaves `out` as it is if the argument was left out. */
umbra_status umbra_read_quad(const umbra_node *node, const char *name, umbra_quad *out);

/* The mean of the two sides that stand for that axis. */
double umbra_quad_length(const umbra_quad *quad, int axis);

/* The projection that takes the unit square to it. */
matrix umbra_square_to_quad(const umbra_quad *quad);

#endif
