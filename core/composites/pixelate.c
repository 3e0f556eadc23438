/* Shrinks the image to one pixel for each block, one axis at a time, and enlarges it again. */
#include "composites/composite.h"

static umbra_status shrink(const umbra_call *call, int axis, umbra_image **image)
{
    uint32_t size[] = {(*image)->type.shape.width, (*image)->type.shape.height};
    uint32_t length = (uint32_t)umbra_number_of(call->node, "cell", axis);
    umbra_footprint footprint = umbra_footprint_along(axis, length, 0, length / 2.0);
    size[axis] = (uint32_t)umbra_divide_up(size[axis], length);
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/pixelate_shrink.glsl", .footprint = &footprint},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                   UMBRA_TEXT("axis", axis ? "y" : "x"), UMBRA_NUMBER("length", length),
                   UMBRA_NUMBERS("size", size[0], size[1])),
        image);
}

static umbra_status pixelate(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    UMBRA_TRY(UMBRA_WARM_UP_FOR(call, "cell", 1, 2));
    if (umbra_number_of(call->node, "cell", 0) == 1 && umbra_number_of(call->node, "cell", 1) == 1)
        return umbra_assign(call, call->dst, out);
    umbra_footprint footprint = {{{1 / umbra_number_of(call->node, "cell", 0), 0, 0},
                                  {0, 1 / umbra_number_of(call->node, "cell", 1), 0}},
                                 .reach = {1, 1}};
    UMBRA_TRY(shrink(call, 0, out));
    UMBRA_TRY(shrink(call, 1, out));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/pixelate_grow.glsl", .footprint = &footprint},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), umbra_forward(call->node, "cell", "cell"),
                   UMBRA_NUMBERS("size", call->width, call->height), umbra_dst_arg(call->dst)),
        out);
}

const umbra_kernel_class umbra_composite_pixelate = {.infer = umbra_keep_size, .lower = pixelate};
