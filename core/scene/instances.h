/* Painted copies at given places, which the device sorts into tiles. */
#ifndef UMBRA_SCENE_INSTANCES_H
#define UMBRA_SCENE_INSTANCES_H

#include "scene/scene.h"

/* Makes an empty scene stand for one copy, at the origin. */
void umbra_scene_begin_copy(umbra_scene *scene);

/* Paints that copy at each of the node's places, and leaves the result as the background. */
umbra_status umbra_scene_paint_copies(umbra_scene *scene, umbra_image *dst);

#endif
