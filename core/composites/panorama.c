/* Between cube maps and equirectangular panoramas. */
#include "composites/composite.h"
#include "graph/layers.h"

#include <math.h>
#include <stdio.h>

enum { X, Y, MOST_SAMPLES = 16 };

static void take_size(umbra_call *call, uint32_t width, uint32_t height)
{
    bool is_given = umbra_was_given(call, "size");
    if (call->dst)
        return;
    call->width = is_given ? (uint32_t)umbra_number_of(call, "size", X) : width;
    call->height = is_given ? (uint32_t)umbra_number_of(call, "size", Y) : height;
}

static umbra_status shape_to_cube(umbra_call *call)
{
    uint32_t side = (uint32_t)umbra_divide_up(umbra_source_of(call)->shape.width, 4);
    UMBRA_TRY(umbra_need_layout("src", umbra_source_of(call), UMBRA_FLAT));
    if (call->dst)
        UMBRA_TRY(umbra_need_layout("dst", call->dst, UMBRA_CUBE_MAP));
    take_size(call, side, side);
    call->layers = UMBRA_CUBE;
    return call->width == call->height
               ? umbra_call_needs_size(call)
               : UMBRA_BAD_ARGUMENT("'size' must be one number, as a face is square");
}

static umbra_status to_cube(const umbra_call *call, umbra_image **out)
{
    umbra_image *directions;
    umbra_arg alpha = umbra_forward_option(call, UMBRA_OPTION_ALPHA),
              wraps = UMBRA_TEXT("edge", "wrap");
    UMBRA_TRY(umbra_input_in(call, call->given[0],
                             (umbra_frame){.width = 4 * call->width, .height = 2 * call->width},
                             out));
    if ((*out)->shape.width > 5 * call->width)
        UMBRA_TRY(
            umbra_expand_part(call, &(umbra_part){.path = "geometry/resize.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_TEXT("filter", "area"),
                                         alpha, UMBRA_NUMBER("width", 4.0 * call->width)),
                              out));
    UMBRA_TRY(umbra_expand_part(
        call, &(umbra_part){.path = "texture/direction.glsl", .is_evaluated = true},
        UMBRA_ARGS(UMBRA_NUMBERS("size", call->width, call->height)), &directions));
    umbra_image *cube = call->dst;
    if (!cube)
        UMBRA_TRY(umbra_plan_transient(umbra_recording_of(call), UMBRA_STORAGE_SCRATCH,
                                       call->results->shape, &cube));
    return umbra_expand_part(
        call, &(umbra_part){.path = "texture/parts/look_around.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_IMAGE("direction", directions), alpha, wraps,
                   UMBRA_NUMBERS("size", call->width, call->height), umbra_dst_arg(cube)),
        out);
}

static umbra_status shape_from_cube(umbra_call *call)
{
    UMBRA_TRY(umbra_need_layout("src", umbra_source_of(call), UMBRA_CUBE_MAP));
    if (call->dst)
        UMBRA_TRY(umbra_need_layout("dst", call->dst, UMBRA_FLAT));
    take_size(call, 4 * call->width, 2 * call->width);
    call->layers = 0;
    return UMBRA_OK;
}

static umbra_status from_cube(const umbra_call *call, umbra_image **out)
{
    umbra_image *cube;
    UMBRA_TRY(umbra_image_of(call, "src", &cube));
    /* The device's filter ignores alpha, so hidden colour must be gone before it runs. */
    bool premultiplies = !umbra_is_field(cube) && call->alpha != UMBRA_ALPHA_DATA;
    if (premultiplies) {
        umbra_format format = umbra_holds_bytes(cube) ? UMBRA_RGBA16F : UMBRA_RGBA32F;
        UMBRA_TRY(umbra_expand_part(call, &(umbra_part){.path = "color/premultiply.glsl"},
                                    UMBRA_ARGS(UMBRA_IMAGE("src", cube)), &cube));
        UMBRA_TRY(umbra_convert(call, format, false, &cube));
    }
    char defines[80];
    snprintf(defines, sizeof defines,
             "#define FORMAT %s\nconst bool IS_PREMULTIPLIED = bool(%d);\n",
             umbra_format_name(call->results->shape.format), premultiplies);
    double samples = fmin(ceil(4.0 * cube->shape.width / call->width), MOST_SAMPLES);
    UMBRA_TRY(umbra_scratch(call, call->width, call->height, call->results->shape.format, out));
    UMBRA_TRY(umbra_expand_part(
        call, &(umbra_part){.path = "texture/parts/unwrap.glsl", .defines = defines},
        UMBRA_ARGS(UMBRA_IMAGE("src", cube), UMBRA_IMAGE("dst", *out),
                   UMBRA_NUMBER("samples", samples)),
        NULL));
    return call->dst ? umbra_assign(call, call->dst, out) : UMBRA_OK;
}

const umbra_kernel_class umbra_composite_to_cube = {
    .shape = shape_to_cube, .expand = to_cube, .sizes_inputs = true, .changes_layers = true};
const umbra_kernel_class umbra_composite_from_cube = {
    .shape = shape_from_cube, .expand = from_cube, .changes_layers = true};
