#include "composites/convolve_fft.h"

#include "composites/blocks.h"

enum { X, Y };

/* A pixel of the blocks costs about as much as this many taps of a direct sum. */
enum { TAPS_A_TRANSFORMED_PIXEL = 500 };

static umbra_status choose_blocks(const umbra_node *node, uint32_t width, uint32_t height,
                                  umbra_blocks *out)
{
    return umbra_choose_blocks(node, (uint32_t[]){node->width, node->height},
                               (uint32_t[]){width, height}, out);
}

bool umbra_fft_is_faster(const umbra_node *node, uint32_t width, uint32_t height)
{
    umbra_blocks blocks;
    uint32_t limit = umbra_traits_of(node)->info.max_image_size;
    if (width * height <= TAPS_A_TRANSFORMED_PIXEL ||
        choose_blocks(node, width, height, &blocks) != UMBRA_OK)
        return false;
    /* An image that fits the device may be in memory as a whole, and then its blocks must fit too.
     */
    bool fits = UMBRA_MAX(node->width, node->height) > limit ||
                UMBRA_MAX(blocks.frame[X], blocks.frame[Y]) <= limit;
    return fits && (double)node->width * node->height * width * height >
                       (double)blocks.frame[X] * blocks.frame[Y] * TAPS_A_TRANSFORMED_PIXEL;
}

umbra_status umbra_check_weight_image(const umbra_node *node, const umbra_image *weights)
{
    umbra_image_shape shape = weights->type.shape;
    if (!shape.width)
        return UMBRA_BAD_ARGUMENT("'weights' has no size: give its kernel a `size`");
    return node->width ? choose_blocks(node, shape.width, shape.height, &(umbra_blocks){0})
                       : UMBRA_OK;
}

typedef struct filter {
    umbra_blocks blocks;
    uint32_t lead[2]; /* how far the weights extend to the left and upwards */
    umbra_image *spectrum;
    bool normalizes;
} filter;

static umbra_status filter_channel(const umbra_call *call, const filter *by, umbra_image *src,
                                   int channel, umbra_image **out)
{
    umbra_footprint footprint = umbra_blocks_footprint(&by->blocks, by->lead);
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){"filter/parts/convolve_fft_blocks.glsl", .footprint = &footprint},
        UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_BLOCK_ARGS(&by->blocks),
                   UMBRA_NUMBERS("lead", by->lead[X], by->lead[Y]),
                   UMBRA_NUMBER("channel", channel),
                   umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA)),
        out));
    UMBRA_TRY(umbra_transform_blocks(call, &by->blocks, out));
    UMBRA_TRY(umbra_correlate_spectra(call, by->spectrum, (umbra_arg){0}, out));
    return umbra_join_blocks(call, &by->blocks, out);
}

static umbra_status filter_image(const umbra_call *call, const filter *by, umbra_image **image)
{
    bool is_field = umbra_is_field(*image);
    umbra_image *sums[4];
    for (int channel = 0; channel < 4; channel++) {
        if (is_field && channel > 0)
            sums[channel] = sums[0];
        else
            UMBRA_TRY(filter_channel(call, by, *image, channel, &sums[channel]));
    }
    UMBRA_TRY(
        umbra_lower_helper(call, &(umbra_helper){.path = "filter/parts/convolve_fft_finish.glsl"},
                           UMBRA_ARGS(UMBRA_IMAGE("src", *image), UMBRA_IMAGE("red", sums[0]),
                                      UMBRA_IMAGE("green", sums[1]), UMBRA_IMAGE("blue", sums[2]),
                                      is_field ? (umbra_arg){0} : UMBRA_IMAGE("fourth", sums[3]),
                                      UMBRA_IMAGE("spectrum", by->spectrum),
                                      UMBRA_BOOLEAN("normalize", by->normalizes),
                                      umbra_forward_option(call->node, UMBRA_OPTION_ALPHA)),
                           image));
    return is_field ? umbra_take_first_channel(call, image) : UMBRA_OK;
}

umbra_status umbra_convolve_by_fft(const umbra_call *call, umbra_image *weights, bool normalizes,
                                   umbra_image **image)
{
    umbra_image_shape window = weights->type.shape;
    filter by = {.lead = {window.width / 2, window.height / 2}, .normalizes = normalizes};
    UMBRA_TRY(choose_blocks(call->node, window.width, window.height, &by.blocks));
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/convolve_fft_weights.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("weights", weights), UMBRA_TEXT("edge", "clear"),
                   UMBRA_NUMBERS("size", by.blocks.block[X], by.blocks.block[Y])),
        &by.spectrum));
    UMBRA_TRY(umbra_transform_fourier(call, (umbra_fourier){0}, &by.spectrum));

    /* If a move has exposed pixels outside a field, the field is also filtered as a colour with
     * alpha. */
    umbra_image *as_color = umbra_planned(*image)->readings[UMBRA_AS_COLOR];
    UMBRA_TRY(filter_image(call, &by, image));
    if (as_color)
        UMBRA_TRY(filter_image(call, &by, &as_color));
    umbra_planned(*image)->readings[UMBRA_AS_COLOR] = as_color;
    return UMBRA_OK;
}
