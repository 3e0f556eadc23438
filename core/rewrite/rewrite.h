/* Rewrites put better nodes in the place of some of a graph's. Each sees a node once, when it is
 * added, and after all of its inputs. */
#ifndef UMBRA_REWRITE_REWRITE_H
#define UMBRA_REWRITE_REWRITE_H

#include "graph/graph.h"
#include "scene/runs.h"

/* Zero, but for the first two, is one that has seen nothing. It must not move. */
typedef struct umbra_rewriter {
    umbra_graph *graph;
    bool draws_scenes;
    umbra_runs runs;
} umbra_rewriter;

/* Takes the graph's entries from `first` on through each rewrite. */
umbra_status umbra_rewrite(umbra_rewriter *rewriter, size_t first);
void umbra_rewriter_free(umbra_rewriter *rewriter);

/* reload.c: a recipe runs its kernel's latest code. */
umbra_status umbra_use_latest_code(umbra_graph *graph, umbra_node *node);

/* coarsen.c: a node that keeps little of a source's resolution reads a coarser source. */
umbra_status umbra_coarsen_source(umbra_graph *graph, const umbra_node *node);

/* scenes.c: a run of shapes and paints becomes one node. That waits until something outside the run
 * reads it, which is either a later entry or a call of the second function. */
umbra_status umbra_extend_runs(umbra_rewriter *rewriter, size_t entry);
umbra_status umbra_read_as_pixels(umbra_rewriter *rewriter, const umbra_node *node);

#endif
