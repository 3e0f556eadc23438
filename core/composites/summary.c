#include "composites/summary.h"

uint32_t umbra_reduced_side(const umbra_node *node, const umbra_image *src, uint32_t enough_groups)
{
    enum { SMALLEST = 64, LARGEST = 256 };
    uint64_t pixels = (uint64_t)src->type.shape.width * src->type.shape.height;
    uint32_t side = LARGEST;
    while (umbra_costs_of(node)->needs_many_workgroups && side > SMALLEST &&
           pixels / side / side < enough_groups)
        side /= 2;
    return side;
}

umbra_status umbra_check_countable(const umbra_node *node)
{
    umbra_image_shape shape = umbra_source_of(node)->type.shape;
    return (uint64_t)shape.width * shape.height <= UINT32_MAX
               ? UMBRA_OK
               : UMBRA_UNSUPPORTED("%u x %u is past the limit of %u pixels that it can count",
                                   shape.width, shape.height, UINT32_MAX);
}

umbra_status umbra_summarize(const umbra_call *call, const umbra_reduction_step *step,
                             umbra_image *image, umbra_summary summary)
{
    enum { SUMMARY_PIXELS = 4, ENOUGH_GROUPS = 4000, LEAST_SIDE = 128 };
    bool holds_bytes = umbra_holds_bytes(image);
    UMBRA_TRY(umbra_crop_to_step(call, step, &image));
    uint32_t side = UMBRA_MAX(umbra_reduced_side(call->node, image, ENOUGH_GROUPS), LEAST_SIDE);
    umbra_statistic statistic = summary.statistic;
    const umbra_arg none = {0},
                    extremes = UMBRA_BOOLEAN("EXTREMES", statistic <= UMBRA_MAXIMUM ||
                                                             statistic == UMBRA_FIRST_THREE),
                    means = UMBRA_BOOLEAN("MEANS", statistic >= UMBRA_AVERAGE);
    umbra_image *squares, *table = summary.table;
    UMBRA_TRY(umbra_scratch_layers(
        call, SUMMARY_PIXELS * (uint32_t)umbra_divide_up(image->type.shape.width, side),
        (uint32_t)umbra_divide_up(image->type.shape.height, side), UMBRA_RGBA32F, &squares));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "measure/parts/summarize_tiles.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", image), UMBRA_IMAGE("dst", squares),
                   UMBRA_NUMBER("side", side),
                   summary.centre ? UMBRA_IMAGE("centre", summary.centre) : none, extremes, means,
                   UMBRA_BOOLEAN("CENTRED", summary.centre != NULL),
                   UMBRA_BOOLEAN("HOLDS_BYTES", holds_bytes),
                   UMBRA_BOOLEAN("BY_ALPHA", summary.by_alpha), UMBRA_SQUARES_GRID(image, side)),
        NULL));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "measure/parts/summarize_all.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", squares), UMBRA_BUFFER("totals", step->totals.buffer),
                   table ? UMBRA_IMAGE("result", table)
                         : UMBRA_BUFFER("result", call->node->buffer),
                   table ? UMBRA_TEXT("FORMAT", umbra_format_name(table->type.shape.format)) : none,
                   UMBRA_BOOLEAN("TO_BUFFER", !table), UMBRA_NUMBER("STATISTIC", statistic),
                   UMBRA_BOOLEAN("IS_OPAQUE", summary.by_alpha), extremes, means,
                   UMBRA_BOOLEAN("is_first", step->is_first), UMBRA_NUMBER("grid", 1)),
        NULL);
}
