/* The compiler puts a small window in shared memory. With a larger window, a GPU would spend its
 * time on texel fetches, so there each thread makes a column of pixels that share them. */
#include "composites/composite.h"

#include <math.h>

static umbra_status bilateral(const umbra_call *call, umbra_image **out)
{
    const umbra_node *node = call->node;
    const umbra_arg sigma = umbra_forward(node, "sigma", "sigma"),
                    range = umbra_forward(node, "range", "range");
    bool varies = sigma.type == UMBRA_ARG_IMAGE || range.type == UMBRA_ARG_IMAGE;
    /* The product is computed in floats, to match the shader. */
    double reach = varies ? 0 : ceilf(3 * (float)umbra_number_of(node, "sigma", 0));
    bool has_columns = reach > UMBRA_MOST_LITERAL_REACH && !umbra_is_general(call) &&
                       umbra_costs_of(node)->has_many_registers;
    umbra_footprint footprint = umbra_footprint_within(reach, reach);
    umbra_helper helper = {has_columns ? "filter/parts/bilateral_column.glsl"
                                       : "filter/parts/bilateral_window.glsl",
                           .footprint = has_columns ? &footprint : NULL, .is_evaluated = true};
    UMBRA_TRY(umbra_image_of(call, "src", out));
    return umbra_lower_helper(
        call, &helper,
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), sigma, range,
                   has_columns ? UMBRA_NUMBER("reach", reach) : (umbra_arg){0},
                   UMBRA_NUMBERS("size", call->width, call->height),
                   umbra_forward_option(node, UMBRA_OPTION_EDGE),
                   umbra_forward_option(node, UMBRA_OPTION_ALPHA), umbra_dst_arg(call->dst)),
        out);
}

const umbra_kernel_class umbra_composite_bilateral = {.lower = bilateral};
