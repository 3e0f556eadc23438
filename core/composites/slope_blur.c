/* Most of the work is reading heights, so they are converted to a field first. A short path reads
 * them from shared memory. */
#include "composites/composite.h"

#include <math.h>

/* How far from its pixel a path reads heights. The last sample needs no slope. */
static double reach_of(const umbra_node *node)
{
    if (umbra_forward(node, "amount", NULL).type == UMBRA_ARG_IMAGE)
        return INFINITY;
    double samples = umbra_number_of(node, "samples", 0);
    return fabs(umbra_number_of(node, "amount", 0)) * (samples - 1) / samples + 0.5;
}

static umbra_status slope_blur(const umbra_call *call, umbra_image **out)
{
    const double anywhere = 1e30;
    const umbra_node *node = call->node;
    umbra_image *height;
    UMBRA_TRY(umbra_image_of(call, "src", out));
    UMBRA_TRY(umbra_image_of(call, "height", &height));
    if (!umbra_is_field(height))
        UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "material/parts/heights.glsl"},
                                     UMBRA_ARGS(UMBRA_IMAGE("height", height),
                                                umbra_forward_option(node, UMBRA_OPTION_ALPHA)),
                                     &height));
    bool is_aligned = height->type.shape.width == call->width &&
                      height->type.shape.height == call->height &&
                      node->filter == UMBRA_FILTER_LINEAR && !umbra_is_general(call);
    /* One reach serves every short path, so that they share a shader. */
    bool is_near = is_aligned && umbra_costs_of(node)->has_fast_shared_memory &&
                   reach_of(node) <= UMBRA_MOST_LITERAL_REACH;
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "material/parts/slope_walk.glsl", .is_evaluated = true},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_IMAGE("height", height),
                   umbra_forward(node, "amount", "amount"), umbra_forward(node, "mode", "mode"),
                   umbra_forward(node, "samples", "samples"),
                   UMBRA_NUMBER("reach", is_near ? UMBRA_MOST_LITERAL_REACH : anywhere),
                   UMBRA_BOOLEAN("IS_ALIGNED", is_aligned),
                   UMBRA_NUMBERS("size", call->width, call->height),
                   umbra_forward_option(node, UMBRA_OPTION_EDGE),
                   umbra_forward_option(node, UMBRA_OPTION_FILTER),
                   umbra_forward_option(node, UMBRA_OPTION_ALPHA), umbra_dst_arg(call->dst)),
        out);
}

const umbra_kernel_class umbra_composite_slope_blur = {.lower = slope_blur};
