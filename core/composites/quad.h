/* The four corners of a convex quadrilateral, in order around it. */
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

/* The mean length of the top and bottom sides for X, or of the left and right sides for Y. */
double umbra_quad_length(const umbra_quad *quad, int axis);

/* The projective transform that maps the unit square to the quad. */
matrix umbra_square_to_quad(const umbra_quad *quad);

#endif
