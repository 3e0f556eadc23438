/* Writing a figure's steps, and working out its bounds. */
#ifndef UMBRA_SCENE_FIGURE_H
#define UMBRA_SCENE_FIGURE_H

#include "scene/scene.h"

/* From a value's own coordinates to the scene's. */
typedef struct umbra_view {
    matrix forward;
    double scale; /* of distances */
} umbra_view;

static inline umbra_view umbra_plain_view(void)
{
    return (umbra_view){moving(0, 0), 1};
}

static inline umbra_view umbra_view_within(umbra_view outer, matrix forward, double scale)
{
    return (umbra_view){then(forward, outer.forward), scale * outer.scale};
}

/* That of the source of a node of `place`. */
umbra_view umbra_view_placed(const umbra_scene *scene, const umbra_node *place, umbra_view outer);

/* Each adds one figure, which is `grown` pixels larger. The node must have steps. */
umbra_status umbra_add_figure(umbra_scene *scene, const umbra_node *node, umbra_view view,
                              double grown);
umbra_status umbra_add_outline(umbra_scene *scene, umbra_outline *outline, umbra_view view,
                               double grown);

/* Compiles in all that an outline may need, so that other words compile nothing. */
umbra_status umbra_expect_outlines(umbra_scene *scene, double grown);

/* Adds one of the scene's images: as a layer with those numbers, or without as distances. `size` is
 * that of its source. */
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
