/* A hash that is equal for two graphs if they call the same kernels in the same way, and differ
 * only in their numbers and sizes. */
#ifndef UMBRA_GRAPH_CHAIN_KEY_H
#define UMBRA_GRAPH_CHAIN_KEY_H

#include "graph/graph.h"

/* A repeated call counts once, so the length of a script's loop does not change the key. */
umbra_status umbra_chain_key(const umbra_graph *graph, umbra_hash *out);

#endif
