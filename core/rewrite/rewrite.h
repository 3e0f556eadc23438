/* A rewrite replaces some of a graph's nodes with better ones. Each rewrite sees a node once, when
 * it is added, and after all of its inputs. */
#ifndef UMBRA_REWRITE_REWRITE_H
#define UMBRA_REWRITE_REWRITE_H

#include "graph/graph.h"
#include "scene/subscenes.h"

/* A new rewriter is all zeros, apart from `graph` and `draws_scenes`. Its address must not
 * change. */
typedef struct umbra_rewriter {
    umbra_graph *graph;
    bool draws_scenes;
    umbra_subscenes subscenes;
} umbra_rewriter;

/* Takes the graph's entries from `first` on through each rewrite. */
umbra_status umbra_rewrite(umbra_rewriter *rewriter, size_t first);
void umbra_rewriter_free(umbra_rewriter *rewriter);

/* reload.c: a recipe runs its kernel's latest code. */
umbra_status umbra_use_latest_code(umbra_graph *graph, umbra_node *node);

/* coarsen.c: a node that needs only a fraction of a source's resolution reads a smaller version of
 * it. */
umbra_status umbra_coarsen_source(umbra_graph *graph, const umbra_node *node);

/* scenes.c: replaces a subscene with a single node. That is put off until something outside the
 * subscene reads it: either a later entry, or a call of umbra_read_as_pixels. */
umbra_status umbra_extend_subscenes(umbra_rewriter *rewriter, size_t entry);
umbra_status umbra_read_as_pixels(umbra_rewriter *rewriter, const umbra_node *node);

#endif
