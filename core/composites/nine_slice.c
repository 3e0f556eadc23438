/* Stretches the middle of an image and keeps its border, as one sampling pass. */
#include "composites/composite.h"

#include <math.h>

enum { X, Y };

/* Reads `border` as left, top, right and bottom. */
static umbra_status read_border(const umbra_node *node, uint64_t out[4])
{
    umbra_arg border = umbra_forward(node, "border", "border");
    size_t count = umbra_is_sequence(&border) ? border.count : 1;
    if (count != 1 && count != 2 && count != 4)
        return UMBRA_MISMATCH("border", &border, "a number, {x, y} or {left, top, right, bottom}");
    UMBRA_TRY(umbra_read_whole(&border, (umbra_whole_range){count, count, 0, 1e9}, out));
    for (size_t i = count; i < 4; i++)
        out[i] = out[i - count];
    return UMBRA_OK;
}

static umbra_status infer_nine_slice(umbra_node *node)
{
    umbra_image_shape src = umbra_source_of(node)->type.shape;
    uint64_t border[4];
    UMBRA_TRY(read_border(node, border));
    if (!src.width)
        return UMBRA_BAD_ARGUMENT("'src' has no size: give its kernel a `size`");
    if (!node->dst && !umbra_was_given(node, "size"))
        return UMBRA_BAD_ARGUMENT("missing argument 'size' ({width, height})");
    if (border[0] + border[2] >= src.width || border[1] + border[3] >= src.height)
        return UMBRA_BAD_ARGUMENT("'border' leaves no middle of 'src', which is %u x %u", src.width,
                                  src.height);
    if (!node->dst) {
        node->width = (uint32_t)umbra_number_of(node, "size", X);
        node->height = (uint32_t)umbra_number_of(node, "size", Y);
    }
    return UMBRA_OK;
}

static umbra_status nine_slice(const umbra_call *call, umbra_image **out)
{
    uint64_t border[4];
    UMBRA_TRY(read_border(call->node, border));
    UMBRA_TRY(umbra_image_of(call, "src", out));
    const double old_size[] = {(*out)->type.shape.width, (*out)->type.shape.height},
                 new_size[] = {call->width, call->height};
    /* One factor for both axes keeps the corners' shape. */
    double shrink = 1, from[4], to[4];
    for (int axis = X; axis <= Y; axis++)
        shrink = fmin(shrink, new_size[axis] / fmax((double)(border[axis] + border[2 + axis]), 1));
    umbra_footprint footprint = {0};
    for (int axis = X; axis <= Y; axis++) {
        double scale = footprint.to_source[axis][axis] = old_size[axis] / new_size[axis];
        from[axis] = (double)border[axis];
        from[2 + axis] = old_size[axis] - (double)border[2 + axis];
        to[axis] = shrink * (double)border[axis];
        to[2 + axis] = new_size[axis] - shrink * (double)border[2 + axis];
        footprint.reach[axis] = 2 + fmax(fabs(from[axis] - scale * to[axis]),
                                         fabs(from[2 + axis] - scale * to[2 + axis]));
    }
    return umbra_lower_helper(
        call, &(umbra_helper){"geometry/parts/nine_slice_sample.glsl", .footprint = &footprint},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out),
                   UMBRA_NUMBERS("from", from[0], from[1], from[2], from[3]),
                   UMBRA_NUMBERS("to", to[0], to[1], to[2], to[3]),
                   UMBRA_NUMBERS("size", new_size[X], new_size[Y]),
                   umbra_forward_option(call->node, UMBRA_OPTION_FILTER),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA), umbra_dst_arg(call->dst)),
        out);
}

const umbra_kernel_class umbra_composite_nine_slice = {.infer = infer_nine_slice,
                                                       .lower = nine_slice};
