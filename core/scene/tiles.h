/* Paints a scene in tiles, so that the cost is proportional to the pixels that its figures
 * cover. */
#ifndef UMBRA_SCENE_TILES_H
#define UMBRA_SCENE_TILES_H

#include "scene/scene.h"

/* Paints what has been added, into `dst` if that is not NULL. The result becomes the background,
 * and the scene is empty again. */
umbra_status umbra_scene_paint(umbra_scene *scene, umbra_image *dst);

/* Packs a tile table with a single tile that lists all of the scene's figures, and returns its
 * address. */
umbra_status umbra_scene_pack_one_tile(umbra_scene *scene, uint32_t *out);

#endif
