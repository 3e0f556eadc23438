/* Canny edges. Candidate edge pixels are stored as bits, and hysteresis decides most of them within
 * small blocks. A union-find forest connects the rest. Each thread walks down columns, so the bits
 * are packed by column, and the forest is transposed. */
#include "composites/forest.h"

static umbra_status infer_canny(umbra_node *node)
{
    double low = umbra_number_of(node, "low", 0), high = umbra_number_of(node, "high", 0);
    return low <= high ? umbra_infer_forest(node, umbra_most_runs(node->height, node->width))
                       : UMBRA_BAD_ARGUMENT("'low' is %g, which is above 'high', %g", low, high);
}

static umbra_status find_ridges(const umbra_call *call, umbra_image **out)
{
    umbra_image *luma;
    UMBRA_TRY(umbra_image_of(call, "src", &luma));
    if (!umbra_is_field(luma))
        UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "filter/parts/canny_luma.glsl"},
                                     UMBRA_ARGS(UMBRA_IMAGE("src", luma)), &luma));
    if (umbra_number_of(call->node, "sigma", 0) > 0 || umbra_is_general(call))
        UMBRA_TRY(umbra_lower_helper(
            call, &(umbra_helper){.path = "filter/blur.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("src", luma), umbra_forward(call->node, "sigma", "sigma")),
            &luma));
    UMBRA_TRY(
        umbra_scratch_layers(call, umbra_words_in(call->height), call->width, UMBRA_RGBA32F, out));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/canny_ridges.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("luma", luma), umbra_forward(call->node, "low", "low"),
                   umbra_forward(call->node, "high", "high"), UMBRA_IMAGE("dst", *out)),
        NULL);
}

static umbra_status settle_blocks(const umbra_call *call, umbra_image *ridges, umbra_image **out)
{
    enum { LINES = 16 };
    uint32_t across = ridges->type.shape.width, down = ridges->type.shape.height;
    UMBRA_TRY(umbra_scratch_layers(call, across, down, UMBRA_RGBA32F, out));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/canny_settle.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("words", ridges), UMBRA_NUMBER("LINES", LINES),
                   UMBRA_IMAGE("dst", *out),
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
    UMBRA_TRY(
        umbra_scratch_layers(call, call->width, umbra_words_in(call->height), UMBRA_RGBA8, &kept));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/canny_keep.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("words", words), UMBRA_BUFFER("links", links),
                   UMBRA_IMAGE("dst", kept),
                   UMBRA_NUMBERS("grid", umbra_words_in(call->height), call->width)),
        NULL));
    return umbra_lower_helper(call, &(umbra_helper){.path = "filter/parts/canny_unpack.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("words", kept),
                                         UMBRA_NUMBERS("size", call->width, call->height),
                                         umbra_dst_arg(call->dst)),
                              out);
}

const umbra_kernel_class umbra_composite_canny = {
    .infer = infer_canny, .lower = canny, .layering = UMBRA_LAYER_BY_LAYER};
