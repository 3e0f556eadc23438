/* The nodes of a command buffer, in order. Nodes never change, so a rewrite of the graph replaces
 * old nodes with new ones. */
#ifndef UMBRA_GRAPH_GRAPH_H
#define UMBRA_GRAPH_GRAPH_H

#include "base/index.h"
#include "graph/node.h"

typedef struct umbra_entry {
    umbra_node *node;
    bool is_refused;   /* it never runs, and is kept only so that its address is not reused */
    bool is_lazy;      /* it is lowered only if something reads it */
    bool reads_stored; /* some input is a stored image */
} umbra_entry;

/* An empty graph is all zeros, apart from `number`. */
typedef struct umbra_graph {
    uint64_t number;
    UMBRA_ARRAY(umbra_entry) entries;
    umbra_index recipes; /* maps a recipe's node to its entry */

    /* References to the stored inputs, which the user may release before the commit, and to the
     * replacement nodes. */
    UMBRA_ARRAY(umbra_object *) held;
    umbra_index replacements; /* maps a node to its replacement's index in `held` */
} umbra_graph;

/* Adds the recipes that a kept node reads, and then the node. After a failure, call
 * umbra_graph_refuse on the entries that were added. */
umbra_status umbra_graph_add(umbra_graph *graph, umbra_node *node);
bool umbra_graph_has(const umbra_graph *graph, const umbra_node *recipe);

/* Marks the entries from `first` on, so that they never run. */
void umbra_graph_refuse(umbra_graph *graph, size_t first);

/* Makes every reader of `node` get the results of `replacement` instead. The graph takes over the
 * caller's reference to `replacement`, even on failure. `node` must not have been lowered yet, and
 * must live as long as the graph. */
umbra_status umbra_graph_replace(umbra_graph *graph, const umbra_node *node,
                                 umbra_node *replacement);

/* The replacement of `node`, or `node` itself if it has none. */
const umbra_node *umbra_graph_resolve(const umbra_graph *graph, const umbra_node *node);

void umbra_graph_free(umbra_graph *graph);

#endif
