/* Nodes that outlive their caller's arguments. A recipe is one that is in no graph yet. */
#ifndef UMBRA_GRAPH_KEEP_H
#define UMBRA_GRAPH_KEEP_H

#include "graph/node.h"

/* A copy of a draft, or of another node. It holds its program, payload, inputs and buffer. Release
 * it as an object. */
umbra_status umbra_keep_node(const umbra_node *draft, umbra_node **out);

/* Checks a request, and keeps the node. */
umbra_status umbra_make_node(umbra_request request, umbra_node **out);

/* A copy that reads `source`, which has the same type, as its first argument. */
umbra_status umbra_keep_with_source(const umbra_node *node, umbra_image *source, umbra_node **out);

/* Lets go of all that it holds. Only the types of its results are left. */
void umbra_empty_node(umbra_node *node);

#endif
