/* Telling whether two graphs are the same chain of kernels, but for their numbers and sizes. */
#ifndef UMBRA_GRAPH_CHAIN_KEY_H
#define UMBRA_GRAPH_CHAIN_KEY_H

#include "graph/graph.h"

/* A call that is repeated counts once, so a loop's length does not change the key. */
umbra_status umbra_chain_key(const umbra_graph *graph, umbra_hash *out);

#endif
