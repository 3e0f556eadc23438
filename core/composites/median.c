/* Sorting networks for the two smallest windows, and a search bit by bit for the rest. */
#include "composites/composite.h"

static bool search_is_faster(const umbra_node *node, uint32_t reach)
{
    return umbra_costs_of(node)->has_very_slow_shared_memory && reach > 2 && reach < 10;
}

static umbra_status median(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    umbra_arg radius = umbra_forward(call->node, "radius", "radius");
    bool varies = radius.type == UMBRA_ARG_IMAGE;
    uint32_t reach = varies ? 0 : (uint32_t)umbra_number_of(call->node, "radius", 0);
    if (!varies && reach == 0)
        return umbra_assign(call, call->dst, out);
    bool searches = varies || search_is_faster(call->node, reach);
    umbra_footprint footprint = umbra_footprint_within(reach, reach);
    umbra_helper part = {searches     ? "filter/parts/median_search.glsl"
                         : reach == 1 ? "filter/parts/median_of_9.glsl"
                         : reach == 2 ? "filter/parts/median_of_25.glsl"
                                      : "filter/parts/median_planes.glsl",
                         .footprint = searches ? NULL : &footprint};
    return umbra_lower_helper(call, &part,
                              UMBRA_ARGS(UMBRA_IMAGE("src", *out),
                                         searches    ? radius
                                         : reach > 2 ? UMBRA_NUMBER("REACH", reach)
                                                     : (umbra_arg){0},
                                         umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                                         umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
                                         umbra_dst_arg(call->dst)),
                              out);
}

const umbra_kernel_class umbra_composite_median = {.infer = umbra_keep_size, .lower = median};
