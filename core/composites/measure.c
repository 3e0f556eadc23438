/* `measure`, `histogram` and `compare`: reductions that return numbers to the host. */
#include "composites/summary.h"

enum { ENOUGH_GROUPS = 1000 };
enum { LEVELS = 256 };

static umbra_status give_numbers(const umbra_call *call, umbra_image **results)
{
    (void)results;
    return umbra_reduce(call, &(umbra_totals){0});
}

static umbra_status infer_numbers(umbra_node *node, size_t bytes)
{
    node->buffer_bytes = bytes;
    UMBRA_TRY(umbra_need_size(node));
    return umbra_keep_size(node);
}

static umbra_status infer_measure(umbra_node *node)
{
    return infer_numbers(node, sizeof(float[3][4]));
}

static umbra_reduction_needs measure_needs(const umbra_node *node)
{
    (void)node;
    return (umbra_reduction_needs){.rounds = 1, .bytes = UMBRA_SUMMARY_BYTES};
}

static umbra_status add_to_measure(const umbra_call *call, const umbra_reduction_step *step)
{
    umbra_image *src;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    return umbra_summarize(call, step, src, (umbra_summary){.statistic = UMBRA_FIRST_THREE});
}

static umbra_status infer_histogram(umbra_node *node)
{
    double first = umbra_number_of(node, "range", 0), last = umbra_number_of(node, "range", 1);
    if (last - first < 1e-30)
        return UMBRA_BAD_ARGUMENT("'range' must be {low, high}, got {%g, %g}", first, last);
    UMBRA_TRY(umbra_check_countable(node));
    return infer_numbers(node, sizeof(uint32_t[4][LEVELS]));
}

/* The counts go directly into the node's result, which starts as zeros. */
static umbra_reduction_needs histogram_needs(const umbra_node *node)
{
    (void)node;
    return (umbra_reduction_needs){.rounds = 1};
}

static umbra_status add_to_histogram(const umbra_call *call, const umbra_reduction_step *step)
{
    umbra_image *src;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    double first = umbra_number_of(call->node, "range", 0),
           last = umbra_number_of(call->node, "range", 1);
    bool holds_levels =
        umbra_holds_bytes(src) && first == 0 && last == 1 && !umbra_is_general(call);
    UMBRA_TRY(umbra_crop_to_step(call, step, &src));
    uint32_t side = umbra_reduced_side(call->node, src, ENOUGH_GROUPS);
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "measure/parts/count_levels.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_BUFFER("result", call->node->buffer),
                   UMBRA_NUMBER("first", first), UMBRA_NUMBER("side", side),
                   UMBRA_NUMBER("per_unit", (LEVELS - 1) / (last - first)),
                   UMBRA_BOOLEAN("HOLDS_LEVELS", holds_levels), UMBRA_SQUARES_GRID(src, side)),
        NULL);
}

static umbra_status infer_compare(umbra_node *node)
{
    umbra_image_shape other = umbra_forward(node, "b", NULL).as.image->type.shape;
    UMBRA_TRY(infer_numbers(node, sizeof(float[4])));
    if (other.width && (other.width != node->width || other.height != node->height))
        return UMBRA_BAD_ARGUMENT("'b' is %u x %u, but 'a' is %u x %u", other.width, other.height,
                                  node->width, node->height);
    return UMBRA_OK;
}

static umbra_reduction_needs compare_needs(const umbra_node *node)
{
    (void)node;
    return (umbra_reduction_needs){1, UMBRA_SUMMARY_BYTES, {{3, 1, .format = UMBRA_RGBA32F}}};
}

/* SSIM's window is a Gaussian of 11 x 11 pixels. */
static umbra_status take_window_means(const umbra_call *call, umbra_image **image)
{
    const umbra_footprint window = umbra_footprint_within(5, 5);
    const umbra_arg edge = UMBRA_TEXT("edge", "mirror");
    if (umbra_costs_of(call->node)->has_fast_shared_memory)
        return umbra_lower_helper(
            call, &(umbra_helper){"filter/parts/blur_separable.glsl", .footprint = &window},
            UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_NUMBER("sigma", 1.5),
                       UMBRA_NUMBERS("REACH", 5, 5), UMBRA_TEXT("alpha", "data"), edge),
            image);
    for (int axis = 0; axis < 2; axis++)
        UMBRA_TRY(umbra_lower_helper(
            call, &(umbra_helper){.path = "measure/parts/compare_window.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("moments", *image), edge, UMBRA_TEXT("axis", axis ? "y" : "x")),
            image));
    return UMBRA_OK;
}

static umbra_status add_to_comparison(const umbra_call *call, const umbra_reduction_step *step)
{
    umbra_image *a, *b, *gaps, *similarity, *table = step->totals.tables[0];
    UMBRA_TRY(umbra_image_of(call, "a", &a));
    UMBRA_TRY(umbra_image_of(call, "b", &b));
    const umbra_arg alpha = umbra_forward_option(call->node, UMBRA_OPTION_ALPHA);
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "measure/parts/compare_moments.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("a", a), UMBRA_IMAGE("b", b), alpha), &similarity));
    UMBRA_TRY(take_window_means(call, &similarity));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "measure/parts/compare_index.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("window", similarity), UMBRA_SIZE_OF(similarity)), &similarity));
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "measure/parts/compare_gaps.glsl"},
                                 UMBRA_ARGS(UMBRA_IMAGE("a", a), UMBRA_IMAGE("b", b), alpha,
                                            UMBRA_IMAGE("similarity", similarity)),
                                 &gaps));
    UMBRA_TRY(
        umbra_summarize(call, step, gaps, (umbra_summary){UMBRA_FIRST_THREE, .table = table}));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "measure/parts/compare_result.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("gaps", table), UMBRA_BUFFER("result", call->node->buffer)), NULL);
}

static const umbra_reduction measuring = {measure_needs, add_to_measure},
                             counting = {histogram_needs, add_to_histogram},
                             comparing = {compare_needs, add_to_comparison};

const umbra_kernel_class umbra_composite_measure = {
    .infer = infer_measure, .lower = give_numbers, .reduction = &measuring};
const umbra_kernel_class umbra_composite_histogram = {
    .infer = infer_histogram, .lower = give_numbers, .reduction = &counting};
const umbra_kernel_class umbra_composite_compare = {
    .infer = infer_compare, .lower = give_numbers, .reduction = &comparing};
