/* Heap copies of nodes, which outlive the caller's arguments. A recipe is such a node that is not
 * in a graph yet. */
#ifndef UMBRA_GRAPH_KEEP_H
#define UMBRA_GRAPH_KEEP_H

#include "graph/node.h"

/* Copies a draft or another node. The copy holds references to its program, payload, inputs and
 * buffer. Free it with umbra_object_release. */
umbra_status umbra_keep_node(const umbra_node *draft, umbra_node **out);

/* Checks a request, and returns a kept copy of the resulting node. */
umbra_status umbra_make_node(umbra_request request, umbra_node **out);

/* Copies a node, with `source` as its first argument. `source` must have the same type as the
 * argument that it replaces. */
umbra_status umbra_keep_with_source(const umbra_node *node, umbra_image *source, umbra_node **out);

/* Releases everything that the node refers to. Only the types of its results stay valid. */
void umbra_empty_node(umbra_node *node);

#endif
