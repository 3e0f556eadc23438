#include "graph/keep.h"
#include "rewrite/rewrite.h"
#include "scene/draw.h"
#include "scene/figure.h"

typedef struct scene_payload {
    umbra_payload payload;
    umbra_drawing drawing;
} scene_payload;

static umbra_status lower_scene(const umbra_call *call, umbra_image **results)
{
    return umbra_draw_subscene(call, ((const scene_payload *)call->node->payload)->drawing,
                               results);
}

/* The scene's arguments are the values that it reads in its own frame, so that lowering prepares
 * them without recursion. */
static const umbra_param scene_params[] = {{.name = "base"}, {.name = "color"}};
static const umbra_composite_options scene_arguments = {
    .name = "scene", .params = scene_params, .param_count = UMBRA_COUNT(scene_params)};
static const umbra_kernel_class scene_class = {
    .lower = lower_scene, .layering = UMBRA_CHECKS_OWN_LAYOUT, .is_endless = true};

static umbra_arg result_at(const umbra_node *node, size_t index, const char *name)
{
    umbra_image *image = umbra_image_in(node->given[index]);
    return image && image->node ? UMBRA_IMAGE(name, image) : (umbra_arg){0};
}

static umbra_status replace_by_scene(umbra_graph *graph, umbra_drawing drawing, umbra_arg base,
                                     umbra_arg color)
{
    static const umbra_object_class plain = {0};
    const umbra_node *last = drawing.last;
    umbra_request request = {
        last->library, NULL,
        UMBRA_ARGS(base, color, umbra_dst_arg(last->dst),
                   last->width ? UMBRA_NUMBERS("size", last->width, last->height) : (umbra_arg){0}),
        .is_helper = true};
    UMBRA_TRY(last->library->declare(last->library->context, &scene_arguments, &scene_class,
                                     &request.program));
    scene_payload *payload = umbra_object_create(last->library->context, sizeof *payload, &plain);
    if (!payload)
        return UMBRA_NO_MEMORY();
    payload->payload.name = umbra_node_name(last);
    payload->drawing = drawing;
    request.payload = &payload->payload;
    umbra_node *scene;
    umbra_status status = umbra_make_node(request, &scene);
    umbra_object_release(payload);
    UMBRA_TRY(status);
    scene->results->type = last->results->type;
    return umbra_graph_replace(graph, last, scene);
}

/* Returns NULL unless the node is part of a subscene, and nothing has read it as pixels yet. */
static umbra_entry *unread_entry_of(const umbra_rewriter *rewriter, const umbra_node *node)
{
    const umbra_subscene *subscene = umbra_subscene_of(&rewriter->subscenes, node);
    umbra_entry *entry =
        node && subscene->figures ? &rewriter->graph->entries.items[subscene->entry] : NULL;
    return entry && entry->is_lazy ? entry : NULL;
}

/* A scene starts after the last link that has to be drawn anyway. So if every link of a subscene is
 * read, each shape is still drawn only once. */
static const umbra_node *first_link_of(const umbra_rewriter *rewriter, const umbra_node *link)
{
    for (const umbra_subscene *subscene;
         (subscene = umbra_subscene_of(&rewriter->subscenes, link))->links > 1;) {
        const umbra_node *before = umbra_node_behind(link, subscene->before);
        if (!unread_entry_of(rewriter, before))
            break;
        link = before;
    }
    return link;
}

typedef UMBRA_ARRAY(const umbra_node *) node_list;

/* Replaces the node with a scene if that pays, and adds the inputs that it then reads as pixels to
 * `waiting`. */
static umbra_status settle(umbra_rewriter *rewriter, const umbra_node *node, node_list *waiting)
{
    const umbra_subscene *subscene = umbra_subscene_of(&rewriter->subscenes, node);
    if (!umbra_is_scene(subscene)) {
        for (uint32_t i = 0; i < node->input_count; i++)
            UMBRA_TRY(UMBRA_PUSH(*waiting, node->inputs[i].image->node));
        return UMBRA_OK;
    }
    umbra_arg base = {0}, color = {0};
    const umbra_node *first = NULL;
    if (subscene->kind != UMBRA_SUBSCENE_SHAPE) {
        first = first_link_of(rewriter, node);
        base = result_at(first, umbra_subscene_of(&rewriter->subscenes, first)->before, "base");
    }
    if (subscene->kind == UMBRA_SUBSCENE_STENCIL)
        color = result_at(node, 1, "color");
    UMBRA_TRY(UMBRA_PUSH(*waiting, base.as.image ? base.as.image->node : NULL));
    UMBRA_TRY(UMBRA_PUSH(*waiting, color.as.image ? color.as.image->node : NULL));
    return replace_by_scene(rewriter->graph, (umbra_drawing){&rewriter->subscenes, node, first},
                            base, color);
}

umbra_status umbra_read_as_pixels(umbra_rewriter *rewriter, const umbra_node *node)
{
    node_list waiting = {0};
    umbra_status status = UMBRA_OK;
    for (;; node = waiting.items[--waiting.count]) {
        umbra_entry *entry = unread_entry_of(rewriter, node);
        if (entry) {
            entry->is_lazy = false;
            status = settle(rewriter, node, &waiting);
        }
        if (status != UMBRA_OK || !waiting.count)
            break;
    }
    free((void *)waiting.items);
    return status;
}

umbra_status umbra_extend_subscenes(umbra_rewriter *rewriter, size_t entry)
{
    umbra_entry *added = &rewriter->graph->entries.items[entry];
    const umbra_node *node = added->node;
    UMBRA_TRY(umbra_add_subscene(&rewriter->subscenes, node));
    bool is_in_subscene = umbra_subscene_of(&rewriter->subscenes, node)->figures;
    if (is_in_subscene)
        rewriter->subscenes.items.items[rewriter->subscenes.items.count - 1].entry =
            (uint32_t)entry;
    /* An image that is placed in a scene is read as pixels. */
    for (uint32_t i = 0; i < node->input_count; i++) {
        const umbra_image *input = node->inputs[i].image;
        if (!is_in_subscene || (node->program->class->sizes_inputs && umbra_is_sized(input)))
            UMBRA_TRY(umbra_read_as_pixels(rewriter, input->node));
    }
    if (!is_in_subscene)
        return UMBRA_OK;
    added->is_lazy = true;
    return node->has_effects ? umbra_read_as_pixels(rewriter, node) : UMBRA_OK;
}
