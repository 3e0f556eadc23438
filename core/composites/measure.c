/* Reductions. Each group takes a square of the image, so no thread's loop grows with its size. */
#include "composites/composite.h"

#include <stdio.h>

enum { GROUP_WIDTH = 16, GROUP_HEIGHT = 8, SUMMARY_PIXELS = 4, RESULT_VECTORS = 3, LEVELS = 256 };

static umbra_status summarize(const umbra_call *call, bool visible_only, umbra_image *src,
                              umbra_arg result)
{
    uint32_t side = umbra_reduced_side(call, src);
    uint32_t columns = (uint32_t)umbra_divide_up(src->shape.width, side);
    uint32_t rows = (uint32_t)umbra_divide_up(src->shape.height, side);
    char defines[96];
    snprintf(defines, sizeof defines,
             "const bool HOLDS_BYTES = bool(%d), VISIBLE_ONLY = bool(%d);\n",
             umbra_holds_bytes(src), visible_only);
    umbra_image *tiles;
    UMBRA_TRY(umbra_scratch(call, SUMMARY_PIXELS * columns, rows, UMBRA_RGBA32F, &tiles));
    UMBRA_TRY(umbra_expand_part(
        call, &(umbra_part){.path = "measure/parts/summarize_tiles.glsl", .defines = defines},
        UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_IMAGE("dst", tiles), UMBRA_NUMBER("side", side),
                   UMBRA_NUMBERS("grid", columns * GROUP_WIDTH, rows * GROUP_HEIGHT)),
        NULL));
    umbra_part all = {.path = "measure/parts/summarize_all.glsl",
                      .defines = result.type == UMBRA_ARG_BUFFER ? "#define TO_BUFFER 1\n"
                                                                 : "#define TO_BUFFER 0\n"};
    return umbra_expand_part(
        call, &all, UMBRA_ARGS(UMBRA_IMAGE("src", tiles), result, UMBRA_NUMBER("grid", 1)), NULL);
}

static umbra_status shape_measure(umbra_call *call)
{
    call->buffer_bytes = sizeof(float[RESULT_VECTORS][4]);
    UMBRA_TRY(umbra_call_needs_size(call));
    return umbra_keep_size(call);
}

static umbra_status measure(const umbra_call *call, umbra_image **out)
{
    (void)out;
    umbra_image *src;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    return summarize(call, false, src, UMBRA_BUFFER("result", call->buffer));
}

static umbra_status normalize(const umbra_call *call, umbra_image **out)
{
    umbra_image *src, *summary;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    UMBRA_TRY(umbra_scratch(call, RESULT_VECTORS, 1, UMBRA_RGBA32F, &summary));
    UMBRA_TRY(
        summarize(call, call->alpha != UMBRA_ALPHA_DATA, src, UMBRA_IMAGE("result", summary)));
    return umbra_expand_part(call, &(umbra_part){.path = "measure/parts/stretch.glsl"},
                             UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_IMAGE("summary", summary),
                                        umbra_forward(call, "linked", "linked"),
                                        umbra_forward_option(call, UMBRA_OPTION_ALPHA),
                                        umbra_dst_arg(call->dst)),
                             out);
}

static umbra_status shape_histogram(umbra_call *call)
{
    double first = umbra_number_of(call, "range", 0), last = umbra_number_of(call, "range", 1);
    if (last - first < 1e-30)
        return UMBRA_BAD_ARGUMENT("'range' must be {low, high}, got {%g, %g}", first, last);
    UMBRA_TRY(shape_measure(call));
    call->buffer_bytes = sizeof(uint32_t[4][LEVELS]);
    return UMBRA_OK;
}

static umbra_status histogram(const umbra_call *call, umbra_image **out)
{
    (void)out;
    umbra_image *src;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    double first = umbra_number_of(call, "range", 0), last = umbra_number_of(call, "range", 1);
    uint32_t side = umbra_reduced_side(call, src);
    uint32_t columns = (uint32_t)umbra_divide_up(src->shape.width, side);
    uint32_t rows = (uint32_t)umbra_divide_up(src->shape.height, side);
    char defines[48];
    snprintf(defines, sizeof defines, "const bool HOLDS_LEVELS = bool(%d);\n",
             umbra_holds_bytes(src) && first == 0 && last == 1);
    return umbra_expand_part(
        call, &(umbra_part){.path = "measure/parts/count_levels.glsl", .defines = defines},
        UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_BUFFER("result", call->buffer),
                   UMBRA_NUMBER("first", first), UMBRA_NUMBER("side", side),
                   UMBRA_NUMBER("per_unit", (LEVELS - 1) / (last - first)),
                   UMBRA_NUMBERS("grid", columns * GROUP_WIDTH, rows * GROUP_HEIGHT)),
        NULL);
}

const umbra_kernel_class umbra_composite_measure = {.shape = shape_measure, .expand = measure};
const umbra_kernel_class umbra_composite_normalize = {.shape = umbra_keep_size,
                                                      .expand = normalize};
const umbra_kernel_class umbra_composite_histogram = {.shape = shape_histogram,
                                                      .expand = histogram};
