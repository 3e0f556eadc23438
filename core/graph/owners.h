/* Checks which context and command buffer a node's inputs belong to, and how deeply they nest. */
#ifndef UMBRA_GRAPH_OWNERS_H
#define UMBRA_GRAPH_OWNERS_H

#include "graph/node.h"

/* Refuses inputs that belong to another context, or to a graph other than `node->graph`. If
 * `node->graph` is 0, it is set to the graph of the transients among the arguments. */
umbra_status umbra_check_owners(umbra_node *node);

/* Refuses unsized values that are nested too deeply, or that would be evaluated too many times. */
umbra_status umbra_check_nesting(umbra_node *node);

#endif
