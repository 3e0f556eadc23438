/* Painting a scene at a cost that follows the pixels covered. */
#ifndef UMBRA_SCENE_TILES_H
#define UMBRA_SCENE_TILES_H

#include "scene/scene.h"

/* Paints what has been added, into `dst` if that is not NULL. The result becomes the background,
 * and the scene is empty again. */
umbra_status umbra_scene_paint(umbra_scene *scene, umbra_image *dst);

/* Packs a table whose only tile has all the scene's figures, and gives its address. */
umbra_status umbra_scene_pack_one_tile(umbra_scene *scene, uint32_t *out);

#endif
