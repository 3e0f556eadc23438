/* The exact Euclidean distance transform. Rows are packed into bits, from which the nearest site
 * in a pixel's own row is a few instructions away. Columns then find the best row, first for a
 * few pixels far apart, and then for those in between, eight times as many at each level. */
#include "encoders/composite.h"

enum { CELL_PIXELS = 32, FAN = 8, SEED_STRIDE = FAN * FAN * FAN };

static umbra_status encode_cells(const umbra_call *call, umbra_image *mask, bool inverted,
                                 umbra_image **out)
{
    static const umbra_part pack = {"sdf/parts/distance_pack.glsl", .group = {4, 32},
                                    .tile = {4, 32}};
    static const umbra_part link = {.path = "sdf/parts/distance_link.glsl"};
    uint32_t width = (uint32_t)umbra_divide_up(call->width, CELL_PIXELS);
    umbra_image *bits;
    UMBRA_TRY(umbra_scratch(call->cb, width, call->height, UMBRA_RGBA32F, &bits));
    UMBRA_TRY(umbra_scratch(call->cb, width, call->height, UMBRA_RGBA32F, out));
    UMBRA_TRY(umbra_encode_part(
        call->cb, &pack,
        UMBRA_ARGS(UMBRA_IMAGE("mask", mask), umbra_forward(call, "threshold", "threshold"),
                   UMBRA_BOOLEAN("inverted", inverted), UMBRA_IMAGE("dst", bits)),
        NULL));
    return umbra_encode_part(
        call->cb, &link, UMBRA_ARGS(UMBRA_IMAGE("cells", bits), UMBRA_IMAGE("dst", *out)), NULL);
}

/* A level has every `stride`th row, and the last. */
static double rows_at(const umbra_call *call, uint32_t stride)
{
    return (double)umbra_divide_up(call->height - 1, stride) + 1;
}

static umbra_status encode_unsigned(const umbra_call *call, umbra_image *mask, bool inverted,
                                    umbra_arg dst, umbra_image **out)
{
    static const umbra_part seed = {.path = "sdf/parts/distance_seed.glsl"};
    static const umbra_part refine = {"sdf/parts/distance_refine.glsl", .group = {32, 4},
                                      .tile = {32, 4 * FAN}};
    umbra_image *cells;
    UMBRA_TRY(encode_cells(call, mask, inverted, &cells));
    UMBRA_TRY(umbra_encode_part(
        call->cb, &seed,
        UMBRA_ARGS(UMBRA_IMAGE("cells", cells), UMBRA_NUMBER("stride", SEED_STRIDE),
                   UMBRA_NUMBERS("size", call->width, rows_at(call, SEED_STRIDE))),
        out));
    for (uint32_t stride = SEED_STRIDE / FAN; stride > 0; stride /= FAN)
        UMBRA_TRY(umbra_encode_part(
            call->cb, &refine,
            UMBRA_ARGS(UMBRA_IMAGE("cells", cells), UMBRA_IMAGE("coarse", *out),
                       UMBRA_NUMBER("stride", stride), UMBRA_BOOLEAN("is_last", stride == 1),
                       UMBRA_NUMBERS("size", call->width, rows_at(call, stride)),
                       stride == 1 ? dst : (umbra_arg){0}),
            out));
    return UMBRA_OK;
}

umbra_status umbra_composite_distance(const umbra_call *call, umbra_output *out)
{
    umbra_arg dst = umbra_forward_option(call, UMBRA_OPTION_DST), none = {.type = UMBRA_ARG_NONE};
    umbra_image *mask, *to_inside, *to_outside;
    UMBRA_TRY(umbra_matching_image_of(call, "mask", &mask));
    if (umbra_number_of(call, "signed", 0) == 0)
        return encode_unsigned(call, mask, false, dst, &out->image);
    UMBRA_TRY(encode_unsigned(call, mask, false, none, &to_inside));
    UMBRA_TRY(encode_unsigned(call, mask, true, none, &to_outside));
    return umbra_encode_part(
        call->cb, &(umbra_part){.path = "sdf/parts/distance_sign.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("to_inside", to_inside), UMBRA_IMAGE("to_outside", to_outside), dst),
        &out->image);
}
