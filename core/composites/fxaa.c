/* Each pixel compares up to 41 lumas, so they are computed once, as a field. */
#include "composites/composite.h"

static umbra_status fxaa(const umbra_call *call, umbra_image **out)
{
    const umbra_node *node = call->node;
    const umbra_arg alpha = umbra_forward_option(node, UMBRA_OPTION_ALPHA);
    umbra_image *tones;
    UMBRA_TRY(umbra_image_of(call, "src", out));
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "filter/parts/fxaa_tones.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("src", *out), alpha, UMBRA_SIZE_OF(*out)),
                                 &tones));
    bool has_alpha = !umbra_is_field(*out) && node->alpha != UMBRA_ALPHA_DATA;
    return umbra_lower_helper(
        call, &(umbra_helper){"filter/parts/fxaa_smooth.glsl", .is_evaluated = true},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_IMAGE("tones", tones),
                   umbra_forward(node, "threshold", "threshold"),
                   umbra_forward(node, "subpixel", "subpixel"),
                   UMBRA_BOOLEAN("HAS_ALPHA", has_alpha),
                   UMBRA_NUMBERS("size", call->width, call->height), alpha,
                   umbra_forward_option(node, UMBRA_OPTION_EDGE), umbra_dst_arg(call->dst)),
        out);
}

const umbra_kernel_class umbra_composite_fxaa = {.lower = fxaa};
