/* The outlines of paths, strokes and polygons. */
#ifndef UMBRA_SCENE_PATH_H
#define UMBRA_SCENE_PATH_H

#include "graph/node.h"
#include "outline/outline.h"

/* The outline of a `path`, `stroke` or `polygon` node. It is borrowed until the next outline is
 * made. */
umbra_status umbra_outline_of(const umbra_node *node, umbra_outline **out);

#endif
