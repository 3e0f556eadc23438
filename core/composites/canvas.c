/* Cropping, padding and flipping: moves by whole pixels. */
#include "composites/canvas.h"

#include "composites/move.h"

/* Sets the node's size from `dst`, or else from `size`. Returns false if neither was given. */
static bool read_canvas(umbra_node *node)
{
    if (!node->dst && umbra_was_given(node, "size")) {
        node->width = (uint32_t)umbra_number_of(node, "size", X);
        node->height = (uint32_t)umbra_number_of(node, "size", Y);
    }
    return node->dst || umbra_was_given(node, "size");
}

umbra_status umbra_move_pixels(const umbra_call *call, umbra_footprint footprint, umbra_arg edge,
                               umbra_arg color, umbra_image **image)
{
    const double *x = footprint.to_source[X], *y = footprint.to_source[Y];
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "geometry/parts/move_pixels.glsl", .footprint = &footprint},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                   UMBRA_NUMBERS("from", round(x[2] + (x[X] + x[Y] - 1) / 2),
                                 round(y[2] + (y[X] + y[Y] - 1) / 2)),
                   UMBRA_BOOLEAN("turns", x[X] == 0), UMBRA_BOOLEAN("flips_x", x[X] + x[Y] < 0),
                   UMBRA_BOOLEAN("flips_y", y[X] + y[Y] < 0),
                   UMBRA_BOOLEAN("fills", color.type != UMBRA_ARG_NONE), color,
                   UMBRA_NUMBERS("size", call->width, call->height), edge,
                   umbra_dst_arg(call->dst)),
        image);
}

/* Lowers the source. If it is unsized, it takes the given size. */
static umbra_status source_sized(const umbra_call *call, double width, double height,
                                 umbra_image **out)
{
    return umbra_input_in(
        call, umbra_source_of(call->node),
        (umbra_frame){(uint32_t)fmax(width, 1), .height = (uint32_t)fmax(height, 1)}, out);
}

static umbra_status infer_crop(umbra_node *node)
{
    umbra_image_shape source = umbra_source_of(node)->type.shape;
    double x = umbra_number_of(node, "from", X), y = umbra_number_of(node, "from", Y);
    if (!read_canvas(node) && source.width) {
        node->width = (uint32_t)fmax(source.width - x, 1);
        node->height = (uint32_t)fmax(source.height - y, 1);
    }
    bool fits =
        x >= 0 && y >= 0 && x + node->width <= source.width && y + node->height <= source.height;
    if (!source.width)
        return umbra_check_move(node, (umbra_placing){.pivot = {x, y}, .scale = {1, 1}});
    if (fits || node->options[UMBRA_OPTION_EDGE])
        return UMBRA_OK;
    return UMBRA_BAD_ARGUMENT("%u x %u pixels from (%.0f, %.0f) do not fit in 'src', which is %u x "
                              "%u: give an `edge` to read beyond it",
                              node->width, node->height, x, y, source.width, source.height);
}

static umbra_status crop(const umbra_call *call, umbra_image **out)
{
    const double from[] = {umbra_number_of(call->node, "from", X),
                           umbra_number_of(call->node, "from", Y)};
    if (!umbra_is_sized(umbra_source_of(call->node)))
        UMBRA_TRY(UMBRA_WARM_UP_FOR(call, "from", -1, 0));
    /* A frame has no negative coordinates, but an endless value can be moved so that they come into
     * view. */
    if (fmin(from[X], from[Y]) < 0 && !call->node->options[UMBRA_OPTION_EDGE]) {
        UMBRA_TRY(umbra_move_source(
            call, (umbra_placing){.pivot = {from[X], from[Y]}, .scale = {1, 1}}, out));
        return umbra_assign(call, call->dst, out);
    }
    UMBRA_TRY(source_sized(call, from[X] + call->width, from[Y] + call->height, out));
    umbra_footprint footprint = {{{1, 0, from[X]}, {0, 1, from[Y]}},
                                 .crops = true,
                                 .is_move = !call->node->options[UMBRA_OPTION_EDGE]};
    return umbra_move_pixels(call, footprint, umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
                             (umbra_arg){0}, out);
}

static umbra_status infer_pad(umbra_node *node)
{
    umbra_image_shape source = umbra_source_of(node)->type.shape;
    double across = umbra_number_of(node, "margin", X), down = umbra_number_of(node, "margin", Y);
    if (umbra_was_given(node, "color") && node->options[UMBRA_OPTION_EDGE])
        return UMBRA_BAD_ARGUMENT("takes 'color' or 'edge', not both");
    if ((across != 0 || down != 0) && source.width && umbra_was_given(node, "size") &&
        !umbra_was_given(node, "anchor"))
        return UMBRA_BAD_ARGUMENT("with a 'size', 'margin' needs an 'anchor' to measure from");
    if (umbra_was_given(node, "color") &&
        umbra_forward(node, "color", NULL).type != UMBRA_ARG_NUMBER) {
        node->results->type.shape.format = UMBRA_RGBA32F;
        node->results->type.meaning = UMBRA_COLOR;
    }
    if (umbra_was_given(node, "color")) {
        umbra_type color = node->results->type;
        color.range = umbra_interval_at(node, umbra_key_of(node, "color"));
        node->results->type.range = umbra_common_type(&node->results->type, &color).range;
    }
    if (!source.width)
        UMBRA_TRY(umbra_check_travel(2 * fmax(-across, -down)));
    if (read_canvas(node) || !source.width)
        return UMBRA_OK;
    if (source.width + 2 * across < 1 || source.height + 2 * down < 1)
        return UMBRA_BAD_ARGUMENT("'margin' leaves nothing of 'src', which is %u x %u",
                                  source.width, source.height);
    node->width = (uint32_t)(source.width + 2 * across);
    node->height = (uint32_t)(source.height + 2 * down);
    return UMBRA_OK;
}

static umbra_status pad(const umbra_call *call, umbra_image **out)
{
    const double margin[] = {umbra_number_of(call->node, "margin", X),
                             umbra_number_of(call->node, "margin", Y)};
    UMBRA_TRY(source_sized(call, call->width - 2 * margin[X], call->height - 2 * margin[Y], out));
    const double from[] = {-umbra_anchored_start(call->node, X, (*out)->type.shape.width),
                           -umbra_anchored_start(call->node, Y, (*out)->type.shape.height)};
    umbra_arg edge = call->node->options[UMBRA_OPTION_EDGE]
                         ? *call->node->options[UMBRA_OPTION_EDGE]
                         : UMBRA_TEXT("edge", "clear");
    return umbra_move_pixels(call,
                             (umbra_footprint){.to_source = {{1, 0, from[X]}, {0, 1, from[Y]}}},
                             edge, umbra_forward(call->node, "color", "color"), out);
}

static umbra_status flip(const umbra_call *call, umbra_image **out)
{
    enum { HORIZONTAL, VERTICAL };
    UMBRA_TRY(umbra_image_of(call, "src", out));
    int direction = umbra_choice_of(call->node, "direction");
    bool across = direction != VERTICAL, down = direction != HORIZONTAL;
    umbra_image_shape source = (*out)->type.shape;
    umbra_footprint footprint = {.to_source = {{across ? -1 : 1, 0, across ? source.width : 0},
                                               {0, down ? -1 : 1, down ? source.height : 0}}};
    footprint.is_move = call->width <= source.width && call->height <= source.height;
    return umbra_move_pixels(call, footprint, umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
                             (umbra_arg){0}, out);
}

const umbra_kernel_class umbra_composite_crop = {
    .infer = infer_crop, .lower = crop, .sizes_inputs = true};
const umbra_kernel_class umbra_composite_pad = {
    .infer = infer_pad, .lower = pad, .sizes_inputs = true};
const umbra_kernel_class umbra_composite_flip = {.lower = flip};
