/* `scan`: a first-order recurrence along rows or columns. */
#include "composites/composite.h"

static umbra_status infer_scan(umbra_node *node)
{
    if (node->edge == UMBRA_EDGE_WRAP || node->edge == UMBRA_EDGE_MIRROR)
        return UMBRA_BAD_ARGUMENT(
            "'edge' must be \"clamp\" or \"clear\", as a scan has to start somewhere");
    return umbra_keep_size(node);
}

/* An image has too few lines to keep a GPU busy, so on a GPU several invocations share each
 * line. */
static umbra_status scan(const umbra_call *call, umbra_image **out)
{
    enum { RIGHT, LEFT, DOWN, UP };
    enum { SHARED_LINES = 8 };
    const umbra_cost_model *costs = umbra_costs_of(call->node);
    int direction = umbra_choice_of(call->node, "direction"), axis = direction >= DOWN;
    bool is_backwards = direction == LEFT || direction == UP;
    double length = axis ? call->height : call->width;
    uint32_t lines = costs->needs_many_workgroups ? SHARED_LINES : costs->row_threads;
    umbra_footprint footprint = umbra_footprint_along(axis, 0, length / 2, length);
    UMBRA_TRY(umbra_image_of(call, "src", out));
    return umbra_lower_helper(
        call, &(umbra_helper){"filter/parts/scan_lines.glsl", .footprint = &footprint},
        UMBRA_ARGS(
            UMBRA_IMAGE("src", *out), UMBRA_NUMBER("keep", umbra_number_of(call->node, "keep", 0)),
            UMBRA_NUMBER("add", umbra_number_of(call->node, "add", 0)), UMBRA_NUMBER("AXIS", axis),
            UMBRA_NUMBER("LINES", lines),
            UMBRA_NUMBER("PARTS",
                         costs->needs_many_workgroups ? UMBRA_GROUP_THREADS / SHARED_LINES : 1),
            UMBRA_BOOLEAN("IS_BACKWARDS", is_backwards),
            UMBRA_BOOLEAN("PAIRS_ROWS", axis && costs->pairs_wide_stores && !umbra_is_field(*out)),
            UMBRA_BOOLEAN("STARTS_WITH_PIXEL", call->node->options[UMBRA_OPTION_EDGE] &&
                                                   call->node->edge == UMBRA_EDGE_CLAMP),
            umbra_forward_option(call->node, UMBRA_OPTION_ALPHA), umbra_dst_arg(call->dst)),
        out);
}

const umbra_kernel_class umbra_composite_scan = {.infer = infer_scan, .lower = scan};
