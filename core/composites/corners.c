/* Harris's corner response. */
#include "composites/composite.h"

static umbra_status corners(const umbra_call *call, umbra_image **out)
{
    umbra_arg edge = umbra_forward_option(call->node, UMBRA_OPTION_EDGE);
    UMBRA_TRY(umbra_image_of(call, "src", out));
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "vision/parts/corners_tensor.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("src", *out), edge), out));
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "filter/blur.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("src", *out), edge,
                                            umbra_forward(call->node, "sigma", "sigma"),
                                            UMBRA_TEXT("alpha", "data")),
                                 out));
    return umbra_lower_helper(call, &(umbra_helper){.path = "vision/parts/corners_response.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("tensor", *out),
                                         umbra_forward(call->node, "k", "k"),
                                         umbra_dst_arg(call->dst)),
                              out);
}

const umbra_kernel_class umbra_composite_corners = {.infer = umbra_keep_size, .lower = corners};
