/* Adding paints and layers to a scene, in order. */
#ifndef UMBRA_SCENE_PICTURE_H
#define UMBRA_SCENE_PICTURE_H

#include "scene/gather.h"

/* How a layer goes onto the scene. */
typedef struct umbra_laying {
    umbra_view view;
    int mode;
    double opacity;
    bool is_scattered; /* so its scale is one of very many */
} umbra_laying;

/* Adds a picture's paints from the first up. A stencil is white. */
umbra_status umbra_add_paints(umbra_scene *scene, const umbra_links *paints, umbra_laying laying);

/* Adds a shape as `fill` paints it by default. */
umbra_status umbra_add_white_shape(umbra_scene *scene, const umbra_node *shape,
                                   umbra_laying laying);

/* Adds the first argument of a node of `place` or `scatter`, which is an image or a layer. `scale`
 * is how much larger it is in the scene, along each of its own axes. */
umbra_status umbra_add_source(umbra_scene *scene, const umbra_node *node, umbra_laying laying,
                              const double scale[2]);

#endif
