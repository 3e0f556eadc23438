/* Cropping and padding: moves by whole pixels onto a canvas of another size. */
#include "composites/move.h"

/* From `dst`, else `size`. False if neither was given. */
static bool read_canvas(umbra_call *call)
{
    if (!call->dst && umbra_was_given(call, "size")) {
        call->width = (uint32_t)umbra_number_of(call, "size", X);
        call->height = (uint32_t)umbra_number_of(call, "size", Y);
    }
    return call->dst || umbra_was_given(call, "size");
}

static umbra_status shift(const umbra_call *call, const double from[2], bool crops, umbra_arg edge,
                          umbra_arg color, umbra_image **image)
{
    umbra_footprint footprint = {{{1, 0, from[X]}, {0, 1, from[Y]}}, .crops = crops};
    return umbra_expand_part(
        call, &(umbra_part){.path = "geometry/parts/shift.glsl", .footprint = &footprint},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), umbra_forward_option(call, UMBRA_OPTION_ALPHA),
                   UMBRA_NUMBERS("from", from[X], from[Y]),
                   UMBRA_BOOLEAN("fills", color.type != UMBRA_ARG_NONE), color,
                   UMBRA_NUMBERS("size", call->width, call->height), edge,
                   umbra_dst_arg(call->dst)),
        image);
}

/* An unsized source takes that size. */
static umbra_status source_sized(const umbra_call *call, double width, double height,
                                 umbra_image **out)
{
    if (!umbra_source_of(call)->shape.width)
        UMBRA_TRY(umbra_check_travel(fmax(width, height)));
    return umbra_input_in(
        call, call->given[0],
        (umbra_frame){(uint32_t)fmax(width, 1), .height = (uint32_t)fmax(height, 1)}, out);
}

static umbra_status shape_crop(umbra_call *call)
{
    umbra_image_shape source = umbra_source_of(call)->shape;
    double x = umbra_number_of(call, "from", X), y = umbra_number_of(call, "from", Y);
    if (!read_canvas(call) && source.width) {
        call->width = (uint32_t)fmax(source.width - x, 1);
        call->height = (uint32_t)fmax(source.height - y, 1);
    }
    bool fits =
        x >= 0 && y >= 0 && x + call->width <= source.width && y + call->height <= source.height;
    if (fits || !source.width || call->options[UMBRA_OPTION_EDGE])
        return UMBRA_OK;
    return UMBRA_BAD_ARGUMENT("%u x %u pixels from (%.0f, %.0f) do not fit in 'src', which is %u x "
                              "%u: give an `edge` to read beyond it",
                              call->width, call->height, x, y, source.width, source.height);
}

static umbra_status crop(const umbra_call *call, umbra_image **out)
{
    const double from[] = {umbra_number_of(call, "from", X), umbra_number_of(call, "from", Y)};
    /* No frame holds negative places, but an endless value has them. */
    if (fmin(from[X], from[Y]) < 0 && !call->options[UMBRA_OPTION_EDGE]) {
        UMBRA_TRY(umbra_move_source(
            call, (umbra_placing){.pivot = {from[X], from[Y]}, .scale = {1, 1}}, out));
        return umbra_assign(call, call->dst, out);
    }
    UMBRA_TRY(source_sized(call, from[X] + call->width, from[Y] + call->height, out));
    return shift(call, from, true, umbra_forward_option(call, UMBRA_OPTION_EDGE), (umbra_arg){0},
                 out);
}

static umbra_status shape_pad(umbra_call *call)
{
    umbra_image_shape source = umbra_source_of(call)->shape;
    double across = umbra_number_of(call, "margin", X), down = umbra_number_of(call, "margin", Y);
    if (umbra_was_given(call, "color") && call->options[UMBRA_OPTION_EDGE])
        return UMBRA_BAD_ARGUMENT("takes 'color' or 'edge', not both");
    if ((across != 0 || down != 0) && source.width && umbra_was_given(call, "size") &&
        !umbra_was_given(call, "anchor"))
        return UMBRA_BAD_ARGUMENT("with a 'size', 'margin' needs an 'anchor' to count from");
    if (umbra_was_given(call, "color") &&
        umbra_forward(call, "color", NULL).type != UMBRA_ARG_NUMBER) {
        call->results->shape.format = UMBRA_RGBA32F;
        call->results->content = UMBRA_CONTENT_PLAIN;
    }
    if (read_canvas(call) || !source.width)
        return UMBRA_OK;
    if (source.width + 2 * across < 1 || source.height + 2 * down < 1)
        return UMBRA_BAD_ARGUMENT("'margin' leaves nothing of 'src', which is %u x %u",
                                  source.width, source.height);
    call->width = (uint32_t)(source.width + 2 * across);
    call->height = (uint32_t)(source.height + 2 * down);
    return UMBRA_OK;
}

static umbra_status pad(const umbra_call *call, umbra_image **out)
{
    const double margin[] = {umbra_number_of(call, "margin", X),
                             umbra_number_of(call, "margin", Y)};
    UMBRA_TRY(source_sized(call, call->width - 2 * margin[X], call->height - 2 * margin[Y], out));
    const double from[] = {-umbra_anchored_start(call, X, (*out)->shape.width),
                           -umbra_anchored_start(call, Y, (*out)->shape.height)};
    umbra_arg edge = call->options[UMBRA_OPTION_EDGE] ? *call->options[UMBRA_OPTION_EDGE]
                                                      : UMBRA_TEXT("edge", "clear");
    return shift(call, from, false, edge, umbra_forward(call, "color", "color"), out);
}

const umbra_kernel_class umbra_composite_crop = {
    .shape = shape_crop, .expand = crop, .sizes_inputs = true};
const umbra_kernel_class umbra_composite_pad = {
    .shape = shape_pad, .expand = pad, .sizes_inputs = true};
