/* Random copies, as one scene. */
#include "scene/copies.h"
#include "scene/gather.h"
#include "scene/nearest.h"
#include "scene/picture.h"
#include "scene/tiles.h"

#include "base/names.h"

/* Of an unsized source. */
static umbra_status find_source_runs(const umbra_node *node, umbra_runs *out)
{
    return umbra_is_sized(umbra_source_of(node))
               ? UMBRA_OK
               : umbra_find_runs(out, umbra_source_of(node)->node);
}

static umbra_status check_source(const umbra_node *node)
{
    umbra_runs runs = {0};
    umbra_status status = find_source_runs(node, &runs);
    umbra_run run = *umbra_run_of(&runs, umbra_source_of(node)->node);
    umbra_runs_free(&runs);
    UMBRA_TRY(status);
    if (run.kind != UMBRA_RUN_SHAPE && run.kind != UMBRA_RUN_LAYER)
        return UMBRA_BAD_ARGUMENT("nothing tells how far 'src' reaches: give it a size, as with "
                                  "render{size = {width, height}}");
    return run.figures * umbra_number_of(node, "count", 0) <= UMBRA_MOST_FIGURES
               ? UMBRA_OK
               : UMBRA_UNSUPPORTED("the copies have more than %d shapes in all",
                                   UMBRA_MOST_FIGURES);
}

static umbra_status infer_scatter(umbra_node *node)
{
    umbra_arg mask = umbra_forward(node, "mask", NULL);
    if (!umbra_is_sized(umbra_source_of(node)))
        UMBRA_TRY(check_source(node));
    if (umbra_is_distance(node->results) && umbra_was_given(node, "mode"))
        return UMBRA_BAD_ARGUMENT("copies of a shape are joined, so it takes no 'mode'");
    /* Copies may add up. */
    if (umbra_was_given(node, "mode"))
        node->results->type.range = UMBRA_ANY_VALUE;
    if (!node->width && mask.type == UMBRA_ARG_IMAGE) {
        node->width = mask.as.image->type.shape.width;
        node->height = mask.as.image->type.shape.height;
    }
    return UMBRA_OK;
}

static umbra_status add_distance_image(umbra_scene *scene, umbra_view view, void *user)
{
    (void)user;
    return umbra_add_image(scene, 0, scene->images[0].image->type.shape, view, NULL);
}

static umbra_status add_shape(umbra_scene *scene, umbra_view view, void *user)
{
    (void)user;
    return umbra_gather_shape(scene, umbra_node_behind(scene->call->node, 0), view, 0);
}

static umbra_status add_layer(umbra_scene *scene, umbra_view view, void *user)
{
    return umbra_add_source(scene, scene->call->node, (umbra_laying){view, *(int *)user, 1, true},
                            (double[]){view.scale, view.scale});
}

static int mode_of(const umbra_node *node)
{
    if (umbra_was_given(node, "mode") || !umbra_is_field(node->results))
        return umbra_choice_of(node, "mode");
    return umbra_names_find(umbra_param_at(node, umbra_key_of(node, "mode"))->info.choices,
                            "lighten");
}

static umbra_status draw_copies(umbra_scene *scene, umbra_image **out)
{
    const umbra_call *call = scene->call;
    const umbra_node *node = call->node;
    const umbra_view view = umbra_plain_view();
    bool is_sized = umbra_source_of(node)->type.shape.width,
         is_field = umbra_is_field(node->results);
    if (umbra_was_given(node, "mask"))
        UMBRA_TRY(umbra_image_of(call, "mask", &scene->mask));
    if (umbra_is_distance(node->results)) {
        if (is_sized)
            UMBRA_TRY(umbra_image_of(call, "src", &scene->images[scene->image_count++].image));
        UMBRA_TRY(umbra_add_copies(scene, node, view, 0, is_sized ? add_distance_image : add_shape,
                                   NULL));
        return umbra_scene_measure(scene, call->dst, out);
    }
    scene->background = UMBRA_TEXT("background", is_field ? "#000000" : "#00000000");
    UMBRA_TRY(umbra_add_copies(scene, node, view, 0, add_layer, &(int){mode_of(node)}));
    UMBRA_TRY(umbra_scene_paint(scene, is_field ? NULL : call->dst));
    *out = scene->background.as.image;
    if (!is_field)
        return UMBRA_OK;
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "math/channel.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_TEXT("which", "r"), umbra_dst_arg(call->dst)),
        out);
}

static umbra_status scatter(const umbra_call *call, umbra_image **out)
{
    umbra_runs runs = {0};
    umbra_scene scene = umbra_scene_begin(call, &runs, (umbra_arg){0});
    umbra_status status = find_source_runs(call->node, &runs);
    if (status == UMBRA_OK)
        status = draw_copies(&scene, out);
    umbra_scene_free(&scene);
    umbra_runs_free(&runs);
    return status;
}

const umbra_kernel_class umbra_composite_scatter = {
    .infer = infer_scatter, .lower = scatter, .sizes_inputs = true, .is_endless = true};
