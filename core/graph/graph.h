/* The nodes of a command buffer, in order. Nodes never change, so a rewrite of the graph puts new
 * ones in the place of old ones. */
#ifndef UMBRA_GRAPH_GRAPH_H
#define UMBRA_GRAPH_GRAPH_H

#include "base/index.h"
#include "graph/node.h"

typedef struct umbra_entry {
    umbra_node *node;
    bool is_refused;   /* it stays only so that its address is not used again */
    bool is_lazy;      /* it is lowered only if something reads it */
    bool reads_stored; /* some input is a stored image */
} umbra_entry;

/* Zero, but for its number, is the empty graph. */
typedef struct umbra_graph {
    uint64_t number;
    UMBRA_ARRAY(umbra_entry) entries;
    umbra_index recipes; /* by node: its entry */

    /* The stored inputs, which the user may discard before the commit, and the replacements. */
    UMBRA_ARRAY(umbra_object *) held;
    umbra_index replacements; /* by node: which of `held` stands in its place */
} umbra_graph;

/* Adds a kept node, after the recipes that it reads. If that fails, refuse what it has added. */
umbra_status umbra_graph_add(umbra_graph *graph, umbra_node *node);
bool umbra_graph_has(const umbra_graph *graph, const umbra_node *recipe);

/* None of the entries from `first` on will run. */
void umbra_graph_refuse(umbra_graph *graph, size_t first);

/* Whatever reads `node` gets the results of `replacement`, whose reference this takes over even if
 * it fails. `node` must not have been lowered, and must last as long as the graph. */
umbra_status umbra_graph_replace(umbra_graph *graph, const umbra_node *node,
                                 umbra_node *replacement);

/* The node that runs in the place of `node`, which may be itself. */
const umbra_node *umbra_graph_resolve(const umbra_graph *graph, const umbra_node *node);

void umbra_graph_free(umbra_graph *graph);

#endif
