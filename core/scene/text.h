/* The arguments of `text`. */
#ifndef UMBRA_SCENE_TEXT_H
#define UMBRA_SCENE_TEXT_H

#include "graph/node.h"
#include "text/fonts.h"

/* `*out` is borrowed until more text is laid out. `corner` is where its origin goes. */
umbra_status umbra_lay_out_node(const umbra_node *node, const umbra_typeset **out,
                                umbra_point *corner);

#endif
