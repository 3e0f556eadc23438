/* Where `scatter` puts its copies. */
#ifndef UMBRA_SCENE_COPIES_H
#define UMBRA_SCENE_COPIES_H

#include "scene/figure.h"

typedef umbra_status (*umbra_copy_adder)(umbra_scene *scene, umbra_view view, void *user);

/* Calls `add` for each copy in turn, after setting the scene's `gate` for it. `grown` is the number
 * of pixels by which `add` grows each copy. */
umbra_status umbra_add_copies(umbra_scene *scene, const umbra_node *scatter, umbra_view outer,
                              double grown, umbra_copy_adder add, void *user);

#endif
