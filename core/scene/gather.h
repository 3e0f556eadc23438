/* Walks a subscene, and adds what its nodes draw to a scene. */
#ifndef UMBRA_SCENE_GATHER_H
#define UMBRA_SCENE_GATHER_H

#include "scene/figure.h"

typedef UMBRA_ARRAY(const umbra_node *) umbra_links;

/* Lists a subscene's links from `last` back to `first`. If `first` is NULL, it goes back to the
 * start. */
umbra_status umbra_list_links(const umbra_scene *scene, const umbra_node *last,
                              const umbra_node *first, umbra_links *out);

/* Adds the figures of a shape. The shape must not be of the kind UMBRA_RUN_BAND. */
umbra_status umbra_gather_shape(umbra_scene *scene, const umbra_node *node, umbra_view view,
                                double grown);

/* If the shape is a band, this moves `*node` and `*view` to the shape that the band outlines, and
 * returns half the band's width. Otherwise it returns NAN. */
double umbra_open_band(const umbra_scene *scene, const umbra_node **node, umbra_view *view);

#endif
