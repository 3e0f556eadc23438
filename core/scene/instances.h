/* Instanced drawing: paints copies at given positions, which the GPU sorts into tiles. */
#ifndef UMBRA_SCENE_INSTANCES_H
#define UMBRA_SCENE_INSTANCES_H

#include "scene/scene.h"

/* Marks an empty scene as describing a single copy, at the origin. */
void umbra_scene_begin_copy(umbra_scene *scene);

/* Paints that copy at each of the node's positions. The result becomes the scene's background. */
umbra_status umbra_scene_paint_copies(umbra_scene *scene, umbra_image *dst);

#endif
