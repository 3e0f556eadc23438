/* The arguments of `text`. */
#ifndef UMBRA_SCENE_TEXT_H
#define UMBRA_SCENE_TEXT_H

#include "graph/node.h"
#include "text/fonts.h"

/* Lays out a `text` node. `*out` is borrowed until more text is laid out. `corner` is the position
 * of the layout's origin. */
umbra_status umbra_lay_out_node(const umbra_node *node, const umbra_typeset **out,
                                umbra_point *corner);

#endif
