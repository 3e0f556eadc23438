/* Statistics of a whole image, which stay on the device. */
#include "composites/scan.h"
#include "composites/summary.h"

#include <math.h>

enum { ENOUGH_GROUPS = 1000, SEARCH_WORDS = 8 + 4 * 256 };

/* With a `size` or a `dst`, the result is an image of that size instead of a constant. */
static umbra_status infer_constant(umbra_node *node)
{
    node->results->type.is_constant = !node->width;
    return umbra_is_sized(umbra_source_of(node)) ? UMBRA_OK : umbra_need_size(node);
}

/* The statistic is the one pixel of the first table. */
static umbra_status give_constant(const umbra_call *call, umbra_image **out)
{
    umbra_totals totals;
    UMBRA_TRY(umbra_reduce(call, &totals));
    *out = totals.tables[0];
    UMBRA_TRY(
        umbra_spread(call, (umbra_frame){call->width, call->height, .layers = call->layers}, out));
    return umbra_deliver(call, out);
}

static umbra_image_shape one_pixel(const umbra_node *node)
{
    return (umbra_image_shape){1, 1, .format = node->results->type.shape.format};
}

static umbra_reduction_needs one_round(const umbra_node *node)
{
    return (umbra_reduction_needs){1, UMBRA_SUMMARY_BYTES, {one_pixel(node)}};
}

static umbra_status add(const umbra_call *call, const umbra_reduction_step *step,
                        umbra_statistic statistic, umbra_image *centre, umbra_image *table)
{
    umbra_image *src;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    return umbra_summarize(call, step, src,
                           (umbra_summary){statistic, call->node->alpha != UMBRA_ALPHA_DATA,
                                           .centre = centre, .table = table});
}

static umbra_status add_to_minimum(const umbra_call *call, const umbra_reduction_step *step)
{
    return add(call, step, UMBRA_MINIMUM, NULL, step->totals.tables[0]);
}

static umbra_status add_to_maximum(const umbra_call *call, const umbra_reduction_step *step)
{
    return add(call, step, UMBRA_MAXIMUM, NULL, step->totals.tables[0]);
}

static umbra_status add_to_mean(const umbra_call *call, const umbra_reduction_step *step)
{
    return add(call, step, UMBRA_AVERAGE, NULL, step->totals.tables[0]);
}

/* The first round finds the mean. A single round would subtract two large sums, which would lose a
 * small deviation. */
static umbra_reduction_needs deviation_needs(const umbra_node *node)
{
    return (umbra_reduction_needs){2, UMBRA_SUMMARY_BYTES, {one_pixel(node), one_pixel(node)}};
}

static umbra_status add_to_deviation(const umbra_call *call, const umbra_reduction_step *step)
{
    umbra_image *const *tables = step->totals.tables;
    return step->round == 0 ? add(call, step, UMBRA_AVERAGE, NULL, tables[1])
                            : add(call, step, UMBRA_ROOT_OF_AVERAGE, tables[1], tables[0]);
}

static umbra_status infer_percentile(umbra_node *node)
{
    UMBRA_TRY(umbra_check_countable(node));
    return infer_constant(node);
}

/* Each round finds one byte of the value. */
static umbra_reduction_needs percentile_needs(const umbra_node *node)
{
    return (umbra_reduction_needs){umbra_holds_bytes(umbra_source_of(node)) ? 1 : 4,
                                   sizeof(uint32_t[SEARCH_WORDS]),
                                   {one_pixel(node)}};
}

static umbra_status add_to_percentile(const umbra_call *call, const umbra_reduction_step *step)
{
    const umbra_node *node = call->node;
    umbra_image *src, *result = step->totals.tables[0];
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    UMBRA_TRY(umbra_crop_to_step(call, step, &src));
    if (step->round == 0 && step->is_first)
        UMBRA_TRY(umbra_clear_words(call, step->totals.buffer, SEARCH_WORDS));
    uint32_t side = umbra_reduced_side(node, src, ENOUGH_GROUPS);
    bool is_data = node->alpha == UMBRA_ALPHA_DATA;
    const umbra_arg search = UMBRA_BUFFER("search", step->totals.buffer),
                    shift = UMBRA_NUMBER("shift", 24 - 8 * step->round),
                    channels = UMBRA_NUMBER("CHANNELS", umbra_is_field(src) ? 1 : 3 + is_data),
                    has_bytes =
                        UMBRA_BOOLEAN("HAS_BYTES", umbra_holds_bytes(umbra_source_of(node))),
                    alpha = UMBRA_BOOLEAN("ALPHA_IS_DATA", is_data);
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "measure/parts/rank_count.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("src", src), search, shift, channels,
                                            has_bytes, alpha, UMBRA_NUMBER("side", side),
                                            UMBRA_SQUARES_GRID(src, side)),
                                 NULL));
    if (!step->is_last)
        return UMBRA_OK;
    /* The fraction is passed in fixed point. As a float, a tenth of 100 pixels would be more than
     * 10. */
    double share = fmin(floor(ldexp(umbra_forward(node, "share", NULL).as.number, 32)), UINT32_MAX);
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "measure/parts/rank_choose.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("result", result), search, shift, channels, has_bytes, alpha,
                   UMBRA_TEXT("FORMAT", umbra_format_name(result->type.shape.format)),
                   UMBRA_NUMBER("share", share)),
        NULL);
}

static umbra_reduction_needs normalize_needs(const umbra_node *node)
{
    (void)node;
    return (umbra_reduction_needs){1, UMBRA_SUMMARY_BYTES, {{3, 1, .format = UMBRA_RGBA32F}}};
}

static umbra_status add_to_range(const umbra_call *call, const umbra_reduction_step *step)
{
    return add(call, step, UMBRA_FIRST_THREE, NULL, step->totals.tables[0]);
}

static umbra_status normalize(const umbra_call *call, umbra_image **out)
{
    umbra_totals totals;
    UMBRA_TRY(umbra_reduce(call, &totals));
    UMBRA_TRY(umbra_image_of(call, "src", out));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "measure/parts/stretch.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *out), UMBRA_IMAGE("summary", totals.tables[0]),
                   umbra_forward(call->node, "linked", "linked"),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA), umbra_dst_arg(call->dst)),
        out);
}

#define REDUCES(needs, add) \
    .reduction = &(const umbra_reduction){needs, add}, .layering = UMBRA_LAYER_BY_LAYER
#define CONSTANT(checks, needs, add)                                                       \
    {                                                                                      \
        .infer = (checks), .lower = give_constant, REDUCES(needs, add), .is_endless = true \
    }

const umbra_kernel_class umbra_composite_minimum =
    CONSTANT(infer_constant, one_round, add_to_minimum);
const umbra_kernel_class umbra_composite_maximum =
    CONSTANT(infer_constant, one_round, add_to_maximum);
const umbra_kernel_class umbra_composite_mean = CONSTANT(infer_constant, one_round, add_to_mean);
const umbra_kernel_class umbra_composite_deviation =
    CONSTANT(infer_constant, deviation_needs, add_to_deviation);
const umbra_kernel_class umbra_composite_percentile =
    CONSTANT(infer_percentile, percentile_needs, add_to_percentile);
const umbra_kernel_class umbra_composite_normalize = {
    .infer = umbra_keep_size, .lower = normalize, REDUCES(normalize_needs, add_to_range)};
