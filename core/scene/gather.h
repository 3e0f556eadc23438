/* Walking a run of nodes, and adding what they draw to a scene. */
#ifndef UMBRA_SCENE_GATHER_H
#define UMBRA_SCENE_GATHER_H

#include "scene/figure.h"

typedef UMBRA_ARRAY(const umbra_node *) umbra_links;

/* Lists a run's links from `last` back to `first`, or with NULL for that to the run's start. */
umbra_status umbra_list_links(const umbra_scene *scene, const umbra_node *last,
                              const umbra_node *first, umbra_links *out);

/* Adds the figures of a shape that is no band. */
umbra_status umbra_gather_shape(umbra_scene *scene, const umbra_node *node, umbra_view view,
                                double grown);

/* Walks down to what a band is round. Gives half its width, or NAN if the shape is no band. */
double umbra_open_band(const umbra_scene *scene, const umbra_node **node, umbra_view *view);

#endif
