/* Ridges are found as bits, and most are settled within small blocks. A forest joins the rest. A
 * thread walks down its columns, so the words do too, and the forest lies on its side. */
#include "composites/forest.h"

#include <stdio.h>

static umbra_status shape_canny(umbra_call *call)
{
    double low = umbra_number_of(call, "low", 0), high = umbra_number_of(call, "high", 0);
    return low <= high ? umbra_shape_forest(call, umbra_most_runs(call->height, call->width))
                       : UMBRA_BAD_ARGUMENT("'low' is %g, which is above 'high', %g", low, high);
}

static umbra_status find_ridges(const umbra_call *call, umbra_image **out)
{
    enum { COLUMNS = 2 };
    umbra_image *luma;
    UMBRA_TRY(umbra_image_of(call, "src", &luma));
    if (!umbra_is_field(luma))
        UMBRA_TRY(umbra_expand_part(call, &(umbra_part){.path = "filter/parts/canny_luma.glsl"},
                                    UMBRA_ARGS(UMBRA_IMAGE("src", luma)), &luma));
    if (umbra_number_of(call, "sigma", 0) > 0)
        UMBRA_TRY(umbra_expand_part(
            call, &(umbra_part){.path = "filter/blur.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("src", luma), umbra_forward(call, "sigma", "sigma")), &luma));
    char defines[32];
    snprintf(defines, sizeof defines, "const int COLUMNS = %d;\n", COLUMNS);
    umbra_part part = {"filter/parts/canny_ridges.glsl",
                       defines,
                       {UMBRA_GROUP_THREADS, 1},
                       {1, COLUMNS * UMBRA_GROUP_THREADS},
                       .reads_seldom = true};
    UMBRA_TRY(umbra_scratch(call, umbra_words_in(call->height), call->width, UMBRA_RGBA32F, out));
    return umbra_expand_part(
        call, &part,
        UMBRA_ARGS(UMBRA_IMAGE("luma", luma), umbra_forward(call, "low", "low"),
                   umbra_forward(call, "high", "high"), UMBRA_IMAGE("dst", *out)),
        NULL);
}

static umbra_status settle_blocks(const umbra_call *call, umbra_image *ridges, umbra_image **out)
{
    enum { LINES = 16 };
    char defines[32];
    snprintf(defines, sizeof defines, "const int LINES = %d;\n", LINES);
    uint32_t across = ridges->shape.width, down = ridges->shape.height;
    UMBRA_TRY(umbra_scratch(call, across, down, UMBRA_RGBA32F, out));
    return umbra_expand_part(
        call, &(umbra_part){.path = "filter/parts/canny_settle.glsl", .defines = defines},
        UMBRA_ARGS(UMBRA_IMAGE("words", ridges), UMBRA_IMAGE("dst", *out),
                   UMBRA_NUMBERS("grid", across, (double)umbra_divide_up(down, LINES))),
        NULL);
}

static umbra_status canny(const umbra_call *call, umbra_image **out)
{
    umbra_image *ridges, *words, *kept;
    umbra_buffer *links;
    UMBRA_TRY(find_ridges(call, &ridges));
    UMBRA_TRY(settle_blocks(call, ridges, &words));
    UMBRA_TRY(umbra_join_runs(call, words, true, true, &links));
    UMBRA_TRY(umbra_scratch(call, call->width, umbra_words_in(call->height), UMBRA_RGBA8, &kept));
    UMBRA_TRY(umbra_expand_part(
        call, &(umbra_part){.path = "filter/parts/canny_keep.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("words", words), UMBRA_BUFFER("links", links),
                   UMBRA_IMAGE("dst", kept),
                   UMBRA_NUMBERS("grid", umbra_words_in(call->height), call->width)),
        NULL));
    return umbra_expand_part(call, &(umbra_part){.path = "filter/parts/canny_unpack.glsl"},
                             UMBRA_ARGS(UMBRA_IMAGE("words", kept),
                                        UMBRA_NUMBERS("size", call->width, call->height),
                                        umbra_dst_arg(call->dst)),
                             out);
}

const umbra_kernel_class umbra_composite_canny = {.shape = shape_canny, .expand = canny};
