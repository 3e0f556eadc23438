/* Which contexts and command buffers a node's inputs belong to, and how deep they nest. */
#ifndef UMBRA_GRAPH_OWNERS_H
#define UMBRA_GRAPH_OWNERS_H

#include "graph/node.h"

/* Refuses what belongs to another context, or to another graph than `node->graph`. If that is 0,
 * it becomes that of the transients among the arguments. */
umbra_status umbra_check_owners(umbra_node *node);

/* Refuses unsized values that are evaluated within one another too deeply or too often. */
umbra_status umbra_check_nesting(umbra_node *node);

#endif
