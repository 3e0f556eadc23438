/* Exposure fusion. Each level of the result's Laplacian pyramid is a weighted mean of that level of
 * the exposures' pyramids. The weights are a Gaussian pyramid of each pixel's quality. */
#include "composites/composite.h"

#include "graph/layers.h"

enum { MOST_LEVELS = 32 };

typedef struct level {
    umbra_image *stack, *shares;
} level;

static umbra_status infer_merge_exposures(umbra_node *node)
{
    const umbra_image *stack = umbra_source_of(node);
    if (stack->type.shape.layers)
        UMBRA_TRY(umbra_need_layout("stack", stack, UMBRA_STACK));
    return umbra_keep_size(node);
}

/* Computes each exposure's weight, normalised so that the weights add up to 1 at each pixel. */
static umbra_status find_shares(const umbra_call *call, level *finest)
{
    const umbra_node *node = call->node;
    umbra_image *weights, *total;
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "photo/parts/exposures_weight.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("stack", finest->stack),
                   UMBRA_NUMBERS("exponents", umbra_number_of(node, "contrast", 0),
                                 umbra_number_of(node, "saturation", 0),
                                 umbra_number_of(node, "exposure", 0))),
        &weights));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "texture/flatten.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("stack", weights), UMBRA_TEXT("mode", "sum")), &total));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "photo/parts/exposures_share.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("weight", weights), UMBRA_IMAGE("total", total)), &finest->shares);
}

static umbra_status shrink(const umbra_call *call, umbra_image *fine, umbra_image **out)
{
    return umbra_lower_helper(call, &(umbra_helper){.path = "photo/parts/exposures_shrink.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("fine", fine)), out);
}

static umbra_status merge_exposures(const umbra_call *call, umbra_image **out)
{
    level levels[MOST_LEVELS];
    UMBRA_TRY(umbra_input_in(call, umbra_source_of(call->node),
                             (umbra_frame){call->width, .height = call->height}, &levels[0].stack));
    UMBRA_TRY(find_shares(call, &levels[0]));
    int top = 0;
    for (; top == 0 || UMBRA_MIN(call->width, call->height) >> top > 1; top++) {
        UMBRA_TRY(shrink(call, levels[top].stack, &levels[top + 1].stack));
        UMBRA_TRY(shrink(call, levels[top].shares, &levels[top + 1].shares));
    }
    /* The top level reads nothing coarser, but its kernel needs images there. */
    for (int i = top; i >= 0; i--)
        UMBRA_TRY(umbra_lower_helper(
            call, &(umbra_helper){.path = "photo/parts/exposures_collapse.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("stack", levels[i].stack),
                       UMBRA_IMAGE("shares", levels[i].shares),
                       UMBRA_IMAGE("coarse_stack", levels[UMBRA_MIN(i + 1, top)].stack),
                       UMBRA_IMAGE("coarse_result", i == top ? levels[top].stack : *out),
                       UMBRA_BOOLEAN("is_top", i == top)),
            out));
    return umbra_deliver(call, out);
}

const umbra_kernel_class umbra_composite_merge_exposures = {.infer = infer_merge_exposures,
                                                            .lower = merge_exposures};
