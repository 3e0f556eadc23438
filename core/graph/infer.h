/* Type inference: the general rules, which go by a kernel's declarations and its inputs' types. */
#ifndef UMBRA_GRAPH_INFER_H
#define UMBRA_GRAPH_INFER_H

#include "graph/node.h"

/* Takes the node's frame from its inputs, unless it has one, and checks that they agree. */
umbra_status umbra_infer_size(umbra_node *node);

/* Gives each result its channels, range, precision, meaning and colorimetry. */
void umbra_infer_types(umbra_node *node);

#endif
