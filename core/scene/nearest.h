/* Computes the distance to the nearest of a scene's figures, however far away it is. */
#ifndef UMBRA_SCENE_NEAREST_H
#define UMBRA_SCENE_NEAREST_H

#include "scene/scene.h"

/* The result goes to `dst`, unless that is NULL. */
umbra_status umbra_scene_measure(umbra_scene *scene, umbra_image *dst, umbra_image **out);

#endif
