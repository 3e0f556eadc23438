#include "rewrite/rewrite.h"

umbra_status umbra_rewrite(umbra_rewriter *rewriter, size_t first)
{
    umbra_graph *graph = rewriter->graph;
    for (size_t i = first; i < graph->entries.count; i++) {
        umbra_node *node = graph->entries.items[i].node;
        UMBRA_TRY(umbra_about(umbra_node_name(node), umbra_use_latest_code(graph, node)));
        UMBRA_TRY(umbra_coarsen_source(graph, node));
        if (rewriter->draws_scenes)
            UMBRA_TRY(umbra_extend_subscenes(rewriter, i));
    }
    return UMBRA_OK;
}

void umbra_rewriter_free(umbra_rewriter *rewriter)
{
    umbra_subscenes_free(&rewriter->subscenes);
}
