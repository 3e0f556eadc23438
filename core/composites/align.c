/* Phase correlation. Using the same window for both images biases the shift towards 0, so a second
 * round applies the window only to the area where they overlap. */
#include "composites/fourier.h"

enum { ROUNDS = 2 };

static umbra_status infer_align(umbra_node *node)
{
    UMBRA_TRY(umbra_keep_size_with(node, "reference"));
    return umbra_check_transient(node, "its FFT, which is padded to powers of two",
                                 umbra_padded_length(node->width),
                                 umbra_padded_length(node->height), UMBRA_RG32F);
}

/* `shift` is NULL in the first round. */
static umbra_status transform_window(const umbra_call *call, umbra_image *shift, double direction,
                                     umbra_image **image)
{
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){"vision/parts/align_window.glsl", .is_evaluated = shift != NULL},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_IMAGE("shift", shift ? shift : *image),
                   UMBRA_NUMBER("direction", shift ? direction : 0),
                   UMBRA_NUMBERS("size", umbra_padded_length(call->width),
                                 umbra_padded_length(call->height))),
        image));
    return umbra_transform_fourier(call, (umbra_fourier){0}, image);
}

static umbra_status locate_peak(const umbra_call *call, umbra_image *correlation, umbra_image **out)
{
    umbra_image *highest = correlation;
    do {
        UMBRA_TRY(umbra_lower_helper(call,
                                     &(umbra_helper){.path = "vision/parts/align_highest.glsl"},
                                     UMBRA_ARGS(UMBRA_IMAGE("src", highest),
                                                UMBRA_BOOLEAN("is_first", highest == correlation)),
                                     &highest));
    } while (highest->type.shape.width > 1 || highest->type.shape.height > 1);
    return umbra_lower_helper(call, &(umbra_helper){.path = "vision/parts/align_shift.glsl"},
                              UMBRA_ARGS(UMBRA_IMAGE("highest", highest),
                                         UMBRA_IMAGE("correlation", correlation),
                                         UMBRA_TEXT("edge", "wrap"), UMBRA_NUMBERS("size", 1, 1)),
                              out);
}

/* Replaces `*shift` with a better estimate. */
static umbra_status find_shift(const umbra_call *call, umbra_image *src, umbra_image *reference,
                               umbra_image **shift)
{
    umbra_image *correlation;
    UMBRA_TRY(transform_window(call, *shift, 1, &src));
    UMBRA_TRY(transform_window(call, *shift, -1, &reference));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "vision/parts/align_phases.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("spectrum", src), UMBRA_IMAGE("reference", reference)),
        &correlation));
    UMBRA_TRY(umbra_transform_fourier(call, (umbra_fourier){.is_inverse = true}, &correlation));
    return locate_peak(call, correlation, shift);
}

static umbra_status align(const umbra_call *call, umbra_image **out)
{
    umbra_image *src, *reference, *shift = NULL;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    UMBRA_TRY(umbra_image_of(call, "reference", &reference));
    for (int round = 0; round < ROUNDS; round++)
        UMBRA_TRY(find_shift(call, src, reference, &shift));
    return umbra_lower_helper(
        call, &(umbra_helper){"vision/parts/align_move.glsl", .is_evaluated = true},
        UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_IMAGE("shift", shift),
                   umbra_edge_or_clear(call->node),
                   umbra_forward_option(call->node, UMBRA_OPTION_FILTER),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA), umbra_dst_arg(call->dst)),
        out);
}

const umbra_kernel_class umbra_composite_align = {.infer = infer_align, .lower = align};
