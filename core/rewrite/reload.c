#include "graph/keep.h"
#include "rewrite/rewrite.h"

/* The node's readers were checked against its old size, so a reload must not change that. */
static bool gives_same_frames(const umbra_node *a, const umbra_node *b)
{
    return a->gives_image && a->width == b->width && a->height == b->height &&
           a->layers == b->layers && a->result_count == b->result_count;
}

static umbra_status check_again(umbra_node *node)
{
    umbra_draft draft;
    umbra_node *fresh;
    UMBRA_TRY(umbra_check_node(
        (umbra_request){node->library, node->kernel->program, node->args, .count = node->count},
        &draft));
    if (!gives_same_frames(&draft.node, node))
        return UMBRA_BAD_ARGUMENT(
            "its result has another size since it was reloaded: make the recipe again");
    UMBRA_TRY(umbra_keep_node(&draft.node, &fresh));
    umbra_object_release(node->reloaded);
    node->reloaded = fresh;
    node->reloads = node->kernel->reloads;
    return UMBRA_OK;
}

umbra_status umbra_use_latest_code(umbra_graph *graph, umbra_node *node)
{
    if (node->kernel && node->reloads != node->kernel->reloads)
        UMBRA_TRY(check_again(node));
    return node->reloaded ? umbra_graph_replace(graph, node, umbra_object_retain(node->reloaded))
                          : UMBRA_OK;
}
