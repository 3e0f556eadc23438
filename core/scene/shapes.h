/* A pixel kernel that declares its @bounds is a shape. A scene stores each shape's arguments as
 * data, and compiles in the code of each kind of shape once. */
#ifndef UMBRA_SCENE_SHAPES_H
#define UMBRA_SCENE_SHAPES_H

#include "graph/node.h"
#include "outline/curve.h"

enum { UMBRA_MOST_SHAPE_NUMBERS = 16 };

bool umbra_is_declared_shape(const umbra_node *node);

/* Whether a step can hold all of the node's arguments. It cannot if a @variant argument was
 * given. */
bool umbra_fits_in_step(const umbra_node *node);

/* Writes the node's arguments as a step stores them, and its bounds. Returns how many numbers there
 * are. */
size_t umbra_read_shape(const umbra_node *node, float numbers[UMBRA_MOST_SHAPE_NUMBERS],
                        umbra_box *bounds);

typedef struct umbra_shape_kind {
    uint32_t number;
    const umbra_signature *kernel;
} umbra_shape_kind;

/* The kinds of shape in a scene, sorted by number. */
typedef UMBRA_ARRAY(umbra_shape_kind) umbra_shape_kinds;

/* Adds a kernel to `kinds`, and returns its number. The number is derived from the kernel's code,
 * so the order of a scene's shapes does not change its shader. */
umbra_status umbra_number_shape(umbra_shape_kinds *kinds, const umbra_signature *kernel,
                                uint32_t *out);

/* Appends the GLSL of these kernels, and of to_declared_shape(), which
 * kernels/sdf/parts/figure.glsl calls. */
void umbra_print_shapes(const umbra_shape_kinds *kinds, umbra_text *out);

#endif
