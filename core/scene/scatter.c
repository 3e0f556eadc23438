/* `scatter`: draws many copies of a shape or an image as one scene. */
#include "scene/copies.h"
#include "scene/copy_items.h"
#include "scene/gather.h"
#include "scene/instances.h"
#include "scene/nearest.h"
#include "scene/picture.h"
#include "scene/tiles.h"

#include "base/names.h"

/* Finds the subscenes of the source, if it is unsized. */
static umbra_status find_source_subscenes(const umbra_node *node, umbra_subscenes *out)
{
    return umbra_is_sized(umbra_source_of(node))
               ? UMBRA_OK
               : umbra_find_subscenes(out, umbra_source_of(node)->node);
}

static umbra_status check_source(const umbra_node *node)
{
    umbra_subscenes subscenes = {0};
    umbra_status status = find_source_subscenes(node, &subscenes);
    umbra_subscene subscene = *umbra_subscene_of(&subscenes, umbra_source_of(node)->node);
    umbra_subscenes_free(&subscenes);
    UMBRA_TRY(status);
    if (subscene.kind != UMBRA_SUBSCENE_SHAPE && subscene.kind != UMBRA_SUBSCENE_LAYER)
        return UMBRA_BAD_ARGUMENT("'src' has no known bounds: give it a size, as with "
                                  "render{size = {width, height}}");
    bool is_one_copy = umbra_was_given(node, "at") && !umbra_is_distance(node->results);
    return is_one_copy || subscene.figures * (double)umbra_count_copies(node) <= UMBRA_MOST_FIGURES
               ? UMBRA_OK
               : UMBRA_UNSUPPORTED("the copies have more than %d shapes in all",
                                   UMBRA_MOST_FIGURES);
}

/* The distance to a union of copies needs a tree of them, which is built on the CPU. So copies from
 * a buffer can only be painted. */
static umbra_status infer_paint(umbra_node *node)
{
    umbra_type *type = &node->results->type;
    bool is_shape = umbra_is_distance(node->results);
    if (!umbra_was_given(node, "color"))
        return is_shape && umbra_has_item_buffers(node)
                   ? UMBRA_BAD_ARGUMENT("copies from a buffer must be painted: give them a "
                                        "'color', or fill the shape first")
                   : UMBRA_OK;
    if (is_shape && umbra_is_sized(umbra_source_of(node)))
        return UMBRA_BAD_ARGUMENT("'color' cannot fill a distance that has a size: fill it first");
    type->shape.format = UMBRA_RGBA32F;
    type->precision = is_shape ? 0 : type->precision;
    type->meaning = UMBRA_COLOR;
    type->range = UMBRA_ANY_VALUE;
    return UMBRA_OK;
}

static umbra_status infer_scatter(umbra_node *node)
{
    umbra_arg mask = umbra_forward(node, "mask", NULL);
    UMBRA_TRY(umbra_check_items(node));
    UMBRA_TRY(infer_paint(node));
    if (!umbra_is_sized(umbra_source_of(node)))
        UMBRA_TRY(check_source(node));
    if (umbra_is_distance(node->results) && umbra_was_given(node, "mode"))
        return UMBRA_BAD_ARGUMENT("copies of a shape form a union, so it takes no 'mode'");
    /* A blend mode such as "add" may exceed the source's range. */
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
    return umbra_add_source(scene, scene->call->node,
                            (umbra_paint_state){view, *(int *)user, 1, true},
                            (double[]){view.scale, view.scale});
}

static int mode_of(const umbra_node *node)
{
    if (umbra_was_given(node, "mode") || !umbra_is_field(node->results))
        return umbra_choice_of(node, "mode");
    return umbra_names_find(umbra_param_at(node, umbra_key_of(node, "mode"))->info.choices,
                            "lighten");
}

static umbra_status paint_at_places(umbra_scene *scene, umbra_image *dst)
{
    const umbra_node *node = scene->call->node;
    const umbra_image *source = umbra_source_of(node);
    umbra_view centred = {moving(source->type.shape.width / -2.0, source->type.shape.height / -2.0),
                          1};
    int mode = mode_of(node);
    umbra_scene_begin_copy(scene);
    UMBRA_TRY(umbra_is_distance(source)
                  ? umbra_add_white_shape(scene, source->node,
                                          (umbra_paint_state){centred, mode, .opacity = 1})
                  : add_layer(scene, centred, &mode));
    return umbra_scene_paint_copies(scene, dst);
}

static umbra_status paint_at_random(umbra_scene *scene, umbra_image *dst)
{
    const umbra_node *node = scene->call->node;
    UMBRA_TRY(
        umbra_add_copies(scene, node, umbra_plain_view(), 0, add_layer, &(int){mode_of(node)}));
    return umbra_scene_paint(scene, dst);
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
    UMBRA_TRY((umbra_was_given(node, "at") ? paint_at_places
                                           : paint_at_random)(scene, is_field ? NULL : call->dst));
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
    umbra_subscenes subscenes = {0};
    umbra_scene scene = umbra_scene_begin(call, &subscenes, (umbra_arg){0});
    umbra_status status = find_source_subscenes(call->node, &subscenes);
    if (status == UMBRA_OK)
        status = draw_copies(&scene, out);
    umbra_scene_free(&scene);
    umbra_subscenes_free(&subscenes);
    return status;
}

const umbra_kernel_class umbra_composite_scatter = {
    .infer = infer_scatter, .lower = scatter, .sizes_inputs = true, .is_endless = true};
