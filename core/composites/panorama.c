/* Converts between cube maps and equirectangular panoramas. */
#include "composites/composite.h"
#include "graph/layers.h"

#include <math.h>

enum { X, Y, MOST_SAMPLES = 16 };

static void take_size(umbra_node *node, uint32_t width, uint32_t height)
{
    bool is_given = umbra_was_given(node, "size");
    if (node->dst)
        return;
    node->width = is_given ? (uint32_t)umbra_number_of(node, "size", X) : width;
    node->height = is_given ? (uint32_t)umbra_number_of(node, "size", Y) : height;
}

static umbra_status infer_to_cube(umbra_node *node)
{
    uint32_t side = (uint32_t)umbra_divide_up(umbra_source_of(node)->type.shape.width, 4);
    UMBRA_TRY(umbra_need_layout("src", umbra_source_of(node), UMBRA_FLAT));
    if (node->dst)
        UMBRA_TRY(umbra_need_layout("dst", node->dst, UMBRA_CUBE_MAP));
    take_size(node, side, side);
    node->layers = UMBRA_CUBE;
    return node->width == node->height
               ? umbra_need_size(node)
               : UMBRA_BAD_ARGUMENT("'size' must be one number, as a face is square");
}

static umbra_status to_cube(const umbra_call *call, umbra_image **out)
{
    umbra_image *directions;
    umbra_arg alpha = umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
              wraps = UMBRA_TEXT("edge", "wrap");
    UMBRA_TRY(umbra_input_in(call, umbra_source_of(call->node),
                             (umbra_frame){.width = 4 * call->width, .height = 2 * call->width},
                             out));
    uint32_t width =
        (*out)->type.shape.width > 5 * call->width ? 4 * call->width : (*out)->type.shape.width;
    if (width < (*out)->type.shape.width || umbra_is_general(call))
        UMBRA_TRY(
            umbra_lower_helper(call, &(umbra_helper){.path = "geometry/resize.glsl"},
                               UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_TEXT("filter", "area"),
                                          alpha, UMBRA_NUMBER("width", width)),
                               out));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "texture/direction.glsl", .is_evaluated = true},
        UMBRA_ARGS(UMBRA_NUMBERS("size", call->width, call->height)), &directions));
    umbra_image *cube = call->dst;
    if (!cube)
        UMBRA_TRY(umbra_scratch(call, call->node->results->type.shape, &cube));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "texture/parts/look_around.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_IMAGE("direction", directions), alpha, wraps,
                   UMBRA_NUMBERS("size", call->width, call->height), umbra_dst_arg(cube)),
        out);
}

static umbra_status infer_from_cube(umbra_node *node)
{
    UMBRA_TRY(umbra_need_layout("src", umbra_source_of(node), UMBRA_CUBE_MAP));
    if (node->dst)
        UMBRA_TRY(umbra_need_layout("dst", node->dst, UMBRA_FLAT));
    take_size(node, 4 * node->width, 2 * node->width);
    node->layers = 0;
    return UMBRA_OK;
}

static umbra_status from_cube(const umbra_call *call, umbra_image **out)
{
    umbra_image *cube;
    UMBRA_TRY(umbra_image_of(call, "src", &cube));
    /* The device's filtering ignores alpha, so the colours must be premultiplied first. */
    bool premultiplies = !umbra_is_field(cube) && call->node->alpha != UMBRA_ALPHA_DATA;
    if (premultiplies) {
        umbra_format format = umbra_holds_bytes(cube) ? UMBRA_RGBA16F : UMBRA_RGBA32F;
        UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "color/premultiply.glsl"},
                                     UMBRA_ARGS(UMBRA_IMAGE("src", cube)), &cube));
        UMBRA_TRY(umbra_convert(call, format, false, &cube));
    }
    double samples = fmin(ceil(4.0 * cube->type.shape.width / call->width), MOST_SAMPLES);
    UMBRA_TRY(umbra_scratch_layers(call, call->width, call->height,
                                   call->node->results->type.shape.format, out));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "texture/parts/unwrap.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", cube), UMBRA_IMAGE("dst", *out),
                   UMBRA_NUMBER("samples", samples),
                   UMBRA_BOOLEAN("IS_PREMULTIPLIED", premultiplies),
                   UMBRA_TEXT("FORMAT", umbra_format_name((*out)->type.shape.format))),
        NULL));
    return umbra_deliver(call, out);
}

const umbra_kernel_class umbra_composite_to_cube = {.infer = infer_to_cube,
                                                    .lower = to_cube,
                                                    .sizes_inputs = true,
                                                    .layering = UMBRA_CHECKS_OWN_LAYOUT};
const umbra_kernel_class umbra_composite_from_cube = {
    .infer = infer_from_cube, .lower = from_cube, .layering = UMBRA_CHECKS_OWN_LAYOUT};
