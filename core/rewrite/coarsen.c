#include "graph/arguments.h"
#include "graph/keep.h"
#include "rewrite/rewrite.h"

umbra_status umbra_coarsen_source(umbra_graph *graph, const umbra_node *node)
{
    const umbra_kernel_class *class = node->program->class;
    const umbra_node *source = class->needed_resolution ? umbra_source_of(node)->node : NULL;
    umbra_node *coarse, *reader;
    if (!source || !source->program->class->coarsen)
        return UMBRA_OK;
    UMBRA_TRY(source->program->class->coarsen(source, class->needed_resolution(node), &coarse));
    umbra_status status = umbra_keep_with_source(node, coarse->results, &reader);
    umbra_object_release(coarse);
    return status == UMBRA_OK ? umbra_graph_replace(graph, node, reader) : status;
}
