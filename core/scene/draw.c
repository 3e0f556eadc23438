#include "scene/draw.h"

#include "scene/gather.h"
#include "scene/nearest.h"
#include "scene/path.h"
#include "scene/picture.h"
#include "scene/text.h"
#include "scene/tiles.h"

/* Lowers a link's argument in the scene's frame, and renames it to `name` for a helper kernel. */
static umbra_status forward(const umbra_scene *scene, const umbra_node *link, size_t index,
                            const char *name, umbra_arg *out)
{
    const umbra_call *call = scene->call;
    *out = *umbra_value_at(link, index);
    out->name = name;
    if (out->type != UMBRA_ARG_IMAGE)
        return UMBRA_OK;
    /* Within an endless value, a sized input can only be a constant, so it needs no positions. */
    umbra_frame frame = {call->width, call->height,
                         umbra_is_sized(out->as.image) ? NULL : call->position, call->layers};
    return umbra_scene_input(scene, link, out->as.image, frame, &out->as.image);
}

static umbra_status draw_picture(umbra_scene *scene, const umbra_links *links, umbra_arg background,
                                 umbra_image *dst, umbra_image **out)
{
    scene->background = background;
    UMBRA_TRY(
        umbra_add_paints(scene, links, (umbra_paint_state){umbra_plain_view(), .opacity = 1}));
    UMBRA_TRY(umbra_scene_paint(scene, dst));
    *out = scene->background.as.image;
    return UMBRA_OK;
}

static umbra_status draw_stencil(umbra_scene *scene, const umbra_links *links, umbra_arg background,
                                 umbra_image **out)
{
    umbra_arg color;
    UMBRA_TRY(forward(scene, links->items[0], 1, "color", &color));
    UMBRA_TRY(draw_picture(scene, links, UMBRA_TEXT("background", "#00000000"), NULL, out));
    return umbra_lower_helper(scene->call, &(umbra_helper){.path = "sdf/parts/paint_stencil.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("stencil", *out), color, background,
                                         umbra_dst_arg(scene->call->dst)),
                              out);
}

static umbra_status draw_unions(umbra_scene *scene, const umbra_links *links, umbra_arg field,
                                umbra_image **out)
{
    for (size_t i = 0; i < links->count; i++) {
        const umbra_node *link = links->items[i],
                         *shape = umbra_node_behind(link, !umbra_subscene_in(scene, link)->before);
        UMBRA_TRY(umbra_gather_shape(scene, shape, umbra_plain_view(), 0));
    }
    UMBRA_TRY(umbra_scene_measure(scene, NULL, out));
    field.name = "b";
    return umbra_lower_helper(
        scene->call, &(umbra_helper){.path = "sdf/union.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("a", *out), field, umbra_dst_arg(scene->call->dst)), out);
}

static umbra_status draw(umbra_scene *scene, umbra_drawing drawing, umbra_links *links,
                         umbra_image **out)
{
    umbra_subscene_kind kind = umbra_subscene_in(scene, drawing.last)->kind;
    if (kind == UMBRA_SUBSCENE_SHAPE) {
        UMBRA_TRY(umbra_gather_shape(scene, drawing.last, umbra_plain_view(), 0));
        return umbra_scene_measure(scene, scene->call->dst, out);
    }
    umbra_arg base;
    UMBRA_TRY(umbra_list_links(scene, drawing.last, drawing.first, links));
    const umbra_node *first = links->items[links->count - 1];
    UMBRA_TRY(forward(scene, first, umbra_subscene_in(scene, first)->before, "background", &base));
    switch (kind) {
    case UMBRA_SUBSCENE_UNIONS: return draw_unions(scene, links, base, out);
    case UMBRA_SUBSCENE_STENCIL: return draw_stencil(scene, links, base, out);
    default: return draw_picture(scene, links, base, scene->call->dst, out);
    }
}

umbra_status umbra_draw_subscene(const umbra_call *call, umbra_drawing drawing, umbra_image **out)
{
    umbra_scene scene = umbra_scene_begin(call, drawing.subscenes, (umbra_arg){0});
    umbra_links links = {0};
    umbra_status status = draw(&scene, drawing, &links, out);
    free((void *)links.items);
    umbra_scene_free(&scene);
    return status;
}

/* Paths and text have no pixel kernel, so even a single one is drawn as a scene. */
static umbra_status draw_alone(const umbra_call *call, umbra_image **out)
{
    umbra_subscenes subscenes = {0};
    umbra_node flat = *call->node;
    flat.layers = 0;
    umbra_status status = umbra_add_subscene(&subscenes, &flat);
    if (status == UMBRA_OK)
        status = umbra_draw_subscene(call, (umbra_drawing){&subscenes, .last = &flat}, out);
    umbra_subscenes_free(&subscenes);
    return status;
}

static umbra_status infer_path(umbra_node *node)
{
    return umbra_outline_of(node, &(umbra_outline *){0});
}

static umbra_status infer_text(umbra_node *node)
{
    return umbra_lay_out_node(node, &(const umbra_typeset *){0}, &(umbra_point){0, 0});
}

const umbra_kernel_class umbra_composite_path = {
    .infer = infer_path, .lower = draw_alone, .is_endless = true};
const umbra_kernel_class umbra_composite_stroke = {
    .infer = infer_path, .lower = draw_alone, .is_endless = true};
const umbra_kernel_class umbra_composite_text = {
    .infer = infer_text, .lower = draw_alone, .is_endless = true};
