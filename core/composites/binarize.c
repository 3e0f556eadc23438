/* Otsu's method is a reduction: one round finds the range of the luma, and a second finds its
 * histogram. Sauvola's method is a filter, and needs no rounds. */
#include "composites/scan.h"
#include "composites/summary.h"

/* This must match vision/parts/otsu.glsl. */
enum { BINS = 4096 };

enum { COUNTED_SIDE = 256 };

/* The indices of the reduction's tables. */
enum { EXTREMES, LAST_DARK };

static bool is_otsu(const umbra_node *node)
{
    return umbra_choice_of(node, "method") == 0;
}

static umbra_status infer_binarize(umbra_node *node)
{
    const char *unused = umbra_was_given(node, "radius")    ? "radius"
                         : umbra_was_given(node, "k")       ? "k"
                         : node->options[UMBRA_OPTION_EDGE] ? "edge"
                                                            : NULL;
    if (is_otsu(node) && unused)
        return UMBRA_BAD_ARGUMENT("only the method \"sauvola\" takes '%s'", unused);
    if (is_otsu(node))
        UMBRA_TRY(umbra_check_countable(node));
    return umbra_keep_size(node);
}

static umbra_reduction_needs needs(const umbra_node *node)
{
    return (umbra_reduction_needs){
        is_otsu(node) ? 2 : 0,
        sizeof(uint32_t[BINS]),
        {[EXTREMES] = {3, 1, .format = UMBRA_RGBA32F}, [LAST_DARK] = {1, 1, .format = UMBRA_R32F}}};
}

static umbra_status find_luma(const umbra_call *call, umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    return umbra_lower_helper(call, &(umbra_helper){.path = "vision/parts/binarize_luma.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("src", *out)), out);
}

static umbra_status add(const umbra_call *call, const umbra_reduction_step *step)
{
    umbra_image *luma, *const *tables = step->totals.tables;
    UMBRA_TRY(find_luma(call, &luma));
    if (step->round == 0)
        return umbra_summarize(call, step, luma,
                               (umbra_summary){UMBRA_FIRST_THREE, true, .table = tables[EXTREMES]});
    const umbra_arg histogram = UMBRA_BUFFER("histogram", step->totals.buffer);
    UMBRA_TRY(umbra_crop_to_step(call, step, &luma));
    if (step->is_first)
        UMBRA_TRY(umbra_clear_words(call, step->totals.buffer, BINS));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "vision/parts/otsu_count.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("luma", luma), UMBRA_IMAGE("extremes", tables[EXTREMES]), histogram,
                   UMBRA_NUMBER("side", COUNTED_SIDE), UMBRA_SQUARES_GRID(luma, COUNTED_SIDE)),
        NULL));
    if (!step->is_last)
        return UMBRA_OK;
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "vision/parts/otsu_choose.glsl"},
        UMBRA_ARGS(histogram, UMBRA_IMAGE("last_dark", tables[LAST_DARK]), UMBRA_NUMBER("grid", 1)),
        NULL);
}

static umbra_status otsu(const umbra_call *call, umbra_image **out)
{
    umbra_totals totals;
    UMBRA_TRY(umbra_reduce(call, &totals));
    UMBRA_TRY(find_luma(call, out));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "vision/parts/otsu_compare.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("luma", *out), UMBRA_IMAGE("extremes", totals.tables[EXTREMES]),
                   UMBRA_IMAGE("last_dark", totals.tables[LAST_DARK]), umbra_dst_arg(call->dst)),
        out);
}

static umbra_status sauvola(const umbra_call *call, umbra_image **out)
{
    umbra_image *luma, *means;
    UMBRA_TRY(find_luma(call, &luma));
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "vision/parts/sauvola_moments.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("luma", luma)), &means));
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "filter/box_blur.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("src", means),
                                            umbra_forward(call->node, "radius", "radius"),
                                            umbra_forward_option(call->node, UMBRA_OPTION_EDGE)),
                                 &means));
    return umbra_lower_helper(call, &(umbra_helper){.path = "vision/parts/sauvola_compare.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("luma", luma), UMBRA_IMAGE("means", means),
                                         umbra_forward(call->node, "k", "k"),
                                         umbra_dst_arg(call->dst)),
                              out);
}

static umbra_status binarize(const umbra_call *call, umbra_image **out)
{
    return is_otsu(call->node) ? otsu(call, out) : sauvola(call, out);
}

static const umbra_reduction counting = {needs, add};

const umbra_kernel_class umbra_composite_binarize = {.infer = infer_binarize,
                                                     .lower = binarize,
                                                     .reduction = &counting,
                                                     .layering = UMBRA_LAYER_BY_LAYER};
