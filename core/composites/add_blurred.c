/* Sharpening and bloom. Each ends in a pixel pass, which fuses onto the end of the blur. */
#include "composites/composite.h"

/* Blurs `detail`, combines it with `*image` by the pixel kernel at `path`, and replaces `*image`
 * with the result. */
static umbra_status add_blurred(const umbra_call *call, const char *path, umbra_image *detail,
                                umbra_image **image)
{
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "filter/blur.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("src", detail),
                                            umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                                            umbra_forward(call->node, "sigma", "sigma"),
                                            umbra_forward_option(call->node, UMBRA_OPTION_EDGE)),
                                 &detail));
    return umbra_lower_helper(call, &(umbra_helper){.path = path},
                              UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_IMAGE("blurred", detail),
                                         umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                                         umbra_forward(call->node, "amount", "amount"),
                                         umbra_dst_arg(call->dst)),
                              image);
}

static umbra_status sharpen(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    UMBRA_TRY(UMBRA_WARM_UP_FOR(call, "sigma", 0, 1));
    if (umbra_number_of(call->node, "sigma", 0) == 0)
        return umbra_assign(call, call->dst, out);
    return add_blurred(call, "filter/parts/sharpen_add.glsl", *out, out);
}

static umbra_status bloom(const umbra_call *call, umbra_image **out)
{
    umbra_image *light;
    UMBRA_TRY(umbra_image_of(call, "src", out));
    UMBRA_TRY(UMBRA_WARM_UP_FOR(call, "sigma", 0, 1));
    if (umbra_number_of(call->node, "sigma", 0) == 0)
        return umbra_assign(call, call->dst, out);
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "filter/parts/bloom_light.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("src", *out),
                                            umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                                            umbra_forward(call->node, "threshold", "threshold")),
                                 &light));
    return add_blurred(call, "filter/parts/bloom_add.glsl", light, out);
}

const umbra_kernel_class umbra_composite_sharpen = {.infer = umbra_keep_size, .lower = sharpen};
const umbra_kernel_class umbra_composite_bloom = {.infer = umbra_keep_size, .lower = bloom};
