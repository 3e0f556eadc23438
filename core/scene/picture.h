/* Adding paints and layers to a scene, in order. */
#ifndef UMBRA_SCENE_PICTURE_H
#define UMBRA_SCENE_PICTURE_H

#include "scene/gather.h"

/* The transform, blend mode and opacity with which a layer is painted. */
typedef struct umbra_paint_state {
    umbra_view view;
    int mode;
    double opacity;
    bool is_scattered; /* it is one of many copies, whose scales may all differ */
} umbra_paint_state;

/* Adds a picture's paints, from the bottom up. A stencil is painted in white. */
umbra_status umbra_add_paints(umbra_scene *scene, const umbra_links *paints,
                              umbra_paint_state state);

/* Adds a shape as `fill` would paint it with its default arguments. */
umbra_status umbra_add_white_shape(umbra_scene *scene, const umbra_node *shape,
                                   umbra_paint_state state);

/* Adds the first argument of a `place` or `scatter` node, which is an image or a layer. `scale` is
 * its magnification in the scene, along each of its own axes. */
umbra_status umbra_add_source(umbra_scene *scene, const umbra_node *node, umbra_paint_state state,
                              const double scale[2]);

#endif
