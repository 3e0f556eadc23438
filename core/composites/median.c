/* The two smallest windows use sorting networks. Larger ones search for the median bit by bit. */
#include "composites/composite.h"

enum { LONGEST_REACH = 20, LONGEST_GENERAL_SEARCH = 3 };

static bool search_is_faster(const umbra_call *call, uint32_t reach)
{
    if (umbra_is_general(call) && reach <= LONGEST_GENERAL_SEARCH)
        return true;
    return umbra_costs_of(call->node)->has_very_slow_shared_memory && reach > 2 && reach < 10;
}

static umbra_status median(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    UMBRA_TRY(UMBRA_WARM_UP_FOR(call, "radius", 0, 1, LONGEST_REACH));
    umbra_arg radius = umbra_forward(call->node, "radius", "radius"), none = {0};
    bool varies = radius.type == UMBRA_ARG_IMAGE;
    uint32_t reach = varies ? 0 : (uint32_t)umbra_number_of(call->node, "radius", 0);
    if (!varies && reach == 0)
        return umbra_assign(call, call->dst, out);
    bool searches = varies || search_is_faster(call, reach), has_planes = !searches && reach > 2;
    bool is_general = has_planes && umbra_is_general(call);
    umbra_footprint footprint = umbra_footprint_within(reach, reach);
    umbra_helper helper = {searches     ? "filter/parts/median_search.glsl"
                           : has_planes ? "filter/parts/median_planes.glsl"
                           : reach == 1 ? "filter/parts/median_of_9.glsl"
                                        : "filter/parts/median_of_25.glsl",
                           .footprint = searches ? NULL : &footprint};
    return umbra_lower_helper(
        call, &helper,
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), searches ? radius : none,
                   has_planes ? UMBRA_NUMBER("REACH", is_general ? LONGEST_REACH : reach) : none,
                   has_planes ? UMBRA_NUMBER("KEY_BITS", umbra_holds_bytes(*out) ? 16 : 32) : none,
                   is_general ? UMBRA_NUMBER("unused", LONGEST_REACH - reach) : none,
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA),
                   umbra_forward_option(call->node, UMBRA_OPTION_EDGE), umbra_dst_arg(call->dst)),
        out);
}

const umbra_kernel_class umbra_composite_median = {.infer = umbra_keep_size, .lower = median};
