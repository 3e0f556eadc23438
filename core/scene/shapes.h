/* A pixel kernel that declares its @bounds is a shape. A scene keeps its arguments as data, and has
 * its code compiled in once. */
#ifndef UMBRA_SCENE_SHAPES_H
#define UMBRA_SCENE_SHAPES_H

#include "graph/node.h"
#include "outline/curve.h"

enum { UMBRA_MOST_SHAPE_NUMBERS = 16 };

bool umbra_is_declared_shape(const umbra_node *node);

/* Whether a step can hold all that it was given. One that gives a @variant argument it cannot. */
bool umbra_fits_in_step(const umbra_node *node);

/* Gives its arguments as a step holds them, with their count, and its bounds. */
size_t umbra_read_shape(const umbra_node *node, float numbers[UMBRA_MOST_SHAPE_NUMBERS],
                        umbra_box *bounds);

typedef struct umbra_shape_kind {
    uint32_t number;
    const umbra_signature *kernel;
} umbra_shape_kind;

/* The kinds of shape in a scene, sorted by number. */
typedef UMBRA_ARRAY(umbra_shape_kind) umbra_shape_kinds;

/* A kernel's number follows from its code, so that a scene's order does not change its shader. */
umbra_status umbra_number_shape(umbra_shape_kinds *kinds, const umbra_signature *kernel,
                                uint32_t *out);

/* Adds their code, and to_declared_shape(), which kernels/sdf/parts/figure.glsl calls. */
void umbra_print_shapes(const umbra_shape_kinds *kinds, umbra_text *out);

#endif
