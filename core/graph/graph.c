#include "graph/graph.h"

#include "graph/copy_args.h"
#include "graph/keep.h"
#include "graph/walk.h"

typedef struct adding {
    umbra_graph *graph;
    const umbra_node *last;
} adding;

bool umbra_graph_has(const umbra_graph *graph, const umbra_node *recipe)
{
    uint32_t entry;
    return umbra_index_find(&graph->recipes, umbra_address_key(recipe), &entry) &&
           !graph->entries.items[entry].is_refused;
}

static umbra_status hold_input(const char *name, const umbra_arg *arg, void *user)
{
    umbra_graph *graph = user;
    umbra_buffer *buffer = arg->type == UMBRA_ARG_BUFFER ? arg->as.buffer : NULL;
    umbra_stored_image *image = buffer ? NULL : umbra_as_stored(arg->as.image);
    if (!buffer && !image)
        return UMBRA_OK;
    if (buffer ? !buffer->gpu : !image->gpu)
        return UMBRA_BAD_ARGUMENT("'%s' is a closed %s", name, buffer ? "buffer" : "image");
    if (buffer && buffer->awaits && buffer->awaits != graph->number)
        return UMBRA_FAIL(UMBRA_ERROR_STATE, "the command buffer that fills '%s' is not committed",
                          name);
    umbra_object *object = buffer ? &buffer->object : &image->object;
    if (graph->held.count && graph->held.items[graph->held.count - 1] == object)
        return UMBRA_OK;
    UMBRA_TRY(UMBRA_PUSH(graph->held, object));
    umbra_object_retain(object);
    return UMBRA_OK;
}

static bool is_missing_recipe(void *user, umbra_instance reader, const umbra_input *input,
                              umbra_instance *next)
{
    (void)reader, (void)input;
    return next->node && next->node->is_recipe &&
           !umbra_graph_has(((adding *)user)->graph, next->node);
}

static umbra_status append(void *user, umbra_instance instance)
{
    const adding *in = user;
    umbra_graph *graph = in->graph;
    umbra_node *node = (umbra_node *)instance.node;
    umbra_status status = umbra_visit_resources(node->args, node->count, hold_input, graph);
    UMBRA_TRY(node == in->last ? status : umbra_about(umbra_node_name(node), status));
    umbra_entry entry = {.node = node};
    for (uint32_t i = 0; i < node->input_count; i++)
        entry.reads_stored |= node->inputs[i].image->kind == UMBRA_STORED;
    UMBRA_TRY(UMBRA_PUSH(graph->entries, entry));
    umbra_object_retain(node);
    return node->is_recipe ? umbra_index_set(&graph->recipes, umbra_address_key(node),
                                             (uint32_t)graph->entries.count - 1)
                           : UMBRA_OK;
}

umbra_status umbra_graph_add(umbra_graph *graph, umbra_node *node)
{
    if (node->graph && node->graph != graph->number)
        return UMBRA_BAD_ARGUMENT("it is made of a transient of another command buffer: give that "
                                  "pass a `dst` to keep the pixels");
    return umbra_walk((umbra_instance){.node = node},
                      (umbra_walker){is_missing_recipe, append, &(adding){graph, node}});
}

void umbra_graph_refuse(umbra_graph *graph, size_t first)
{
    for (size_t i = first; i < graph->entries.count; i++)
        graph->entries.items[i].is_refused = true;
}

umbra_status umbra_graph_replace(umbra_graph *graph, const umbra_node *node,
                                 umbra_node *replacement)
{
    if (UMBRA_PUSH(graph->held, &replacement->object) != UMBRA_OK) {
        umbra_object_release(replacement);
        return UMBRA_ERROR_MEMORY;
    }
    return umbra_index_set(&graph->replacements, umbra_address_key(node),
                           (uint32_t)graph->held.count - 1);
}

const umbra_node *umbra_graph_resolve(const umbra_graph *graph, const umbra_node *node)
{
    for (uint32_t held; umbra_index_find(&graph->replacements, umbra_address_key(node), &held);)
        node = (const umbra_node *)graph->held.items[held];
    return node;
}

/* Transients are useless once their graph is gone, so they are emptied. A caller that still holds
 * one then does not keep its inputs alive. */
void umbra_graph_free(umbra_graph *graph)
{
    for (size_t i = graph->entries.count; i-- > 0;) {
        if (!graph->entries.items[i].node->is_recipe)
            umbra_empty_node(graph->entries.items[i].node);
        umbra_object_release(graph->entries.items[i].node);
    }
    for (size_t i = 0; i < graph->held.count; i++)
        umbra_object_release(graph->held.items[i]);
    UMBRA_FREE_ARRAY(graph->entries);
    UMBRA_FREE_ARRAY(graph->held);
    umbra_index_free(&graph->recipes);
    umbra_index_free(&graph->replacements);
}
