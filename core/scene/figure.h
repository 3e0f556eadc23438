/* Encodes a figure as the steps of a small stack machine, and computes its bounds. */
#ifndef UMBRA_SCENE_FIGURE_H
#define UMBRA_SCENE_FIGURE_H

#include "scene/scene.h"

/* The transform from a value's own coordinates to the scene's. */
typedef struct umbra_view {
    matrix forward;
    double scale; /* the factor by which it multiplies distances */
} umbra_view;

static inline umbra_view umbra_plain_view(void)
{
    return (umbra_view){moving(0, 0), 1};
}

static inline umbra_view umbra_view_within(umbra_view outer, matrix forward, double scale)
{
    return (umbra_view){then(forward, outer.forward), scale * outer.scale};
}

/* The view in which a `place` node draws its source. */
umbra_view umbra_view_placed(const umbra_scene *scene, const umbra_node *place, umbra_view outer);

/* Each of these adds one figure, grown by `grown` pixels. The node's subscene must have nonzero
 * `steps`. */
umbra_status umbra_add_figure(umbra_scene *scene, const umbra_node *node, umbra_view view,
                              double grown);
umbra_status umbra_add_outline(umbra_scene *scene, umbra_outline *outline, umbra_view view,
                               double grown);

/* Enables all the shader features that an outline may need, so that changing a text compiles
 * nothing. */
umbra_status umbra_expect_outlines(umbra_scene *scene, double grown);

/* Adds the scene's image number `index` as a figure. `layer` holds its sampling parameters if it is
 * a colour layer, and is NULL if it holds distances. `size` is the size of the original image. */
umbra_status umbra_add_image(umbra_scene *scene, size_t index, umbra_image_shape size,
                             umbra_view view, const umbra_vector *layer);

/* The first number of a constant argument. */
static inline double umbra_float_of(const umbra_node *node, size_t index)
{
    double numbers[16];
    umbra_numbers_at(node, index, numbers);
    return numbers[0];
}

static inline const umbra_node *umbra_node_behind(const umbra_node *node, size_t index)
{
    return node->given[index]->as.image->node;
}

#endif
