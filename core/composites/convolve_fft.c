#include "composites/convolve_fft.h"

#include "composites/blocks.h"

enum { X, Y };

/* A pixel of the blocks costs about as much as this many taps of a direct sum. */
enum { TAPS_A_TRANSFORMED_PIXEL = 500 };

typedef struct filter {
    /* Blocks overlap, so those of a picture that fits the device may not fit. The picture is then
     * filtered in two halves along one axis or both. `blocks` describes one such piece. */
    uint32_t pieces[2];
    umbra_blocks blocks;
    uint32_t window[2];
    umbra_image *spectrum;
    bool normalizes;
} filter;

/* A file's tiles are already small, and each would have to compute a part of every piece. */
static umbra_status choose_pieces(const umbra_node *node, uint32_t width, uint32_t height,
                                  filter *out)
{
    umbra_status status = UMBRA_OK;
    for (uint32_t halved = 0; halved < (node->reads_large_file ? 1 : 4); halved++) {
        *out = (filter){{1 + halved % 2, 1 + halved / 2}, .window = {width, height}};
        const uint32_t piece[] = {(uint32_t)umbra_divide_up(node->width, out->pieces[X]),
                                  (uint32_t)umbra_divide_up(node->height, out->pieces[Y])};
        status = umbra_choose_blocks(node, piece, out->window, &out->blocks);
        if (status == UMBRA_OK)
            return UMBRA_OK;
    }
    umbra_set_error("'weights' of %u x %u are too large for a 'src' of %u x %u%s: %s", width,
                    height, node->width, node->height,
                    node->reads_large_file ? "" : ", even in halves", umbra_last_error());
    return status;
}

bool umbra_fft_is_faster(const umbra_node *node, uint32_t width, uint32_t height)
{
    filter by;
    uint32_t limit = umbra_traits_of(node)->info.max_image_size;
    if (width * height <= TAPS_A_TRANSFORMED_PIXEL ||
        choose_pieces(node, width, height, &by) != UMBRA_OK)
        return false;
    const uint32_t *frame = by.blocks.frame;
    /* A file that fits the device may be in memory as a whole, and then its blocks must fit too. */
    bool fits =
        UMBRA_MAX(node->width, node->height) > limit || UMBRA_MAX(frame[X], frame[Y]) <= limit;
    double transformed = (double)frame[X] * frame[Y] * by.pieces[X] * by.pieces[Y];
    return fits && (double)node->width * node->height * width * height >
                       transformed * TAPS_A_TRANSFORMED_PIXEL;
}

umbra_status umbra_check_weight_image(const umbra_node *node, const umbra_image *weights)
{
    umbra_image_shape shape = weights->type.shape;
    if (!shape.width)
        return UMBRA_BAD_ARGUMENT("'weights' has no size: give its kernel a `size`");
    return node->width ? choose_pieces(node, shape.width, shape.height, &(filter){0}) : UMBRA_OK;
}

static umbra_status filter_piece(const umbra_call *call, const filter *by, umbra_image *src,
                                 int channel, const uint32_t piece[2], umbra_image **out)
{
    int32_t lead[2];
    for (int axis = X; axis <= Y; axis++)
        lead[axis] =
            (int32_t)(by->window[axis] / 2) - (int32_t)(piece[axis] * by->blocks.result[axis]);
    umbra_footprint footprint = umbra_blocks_footprint(&by->blocks, lead);
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){"filter/parts/convolve_fft_blocks.glsl", .footprint = &footprint},
        UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_BLOCK_ARGS(&by->blocks),
                   UMBRA_NUMBERS("lead", lead[X], lead[Y]), UMBRA_NUMBER("channel", channel),
                   umbra_forward_option(call->node, UMBRA_OPTION_EDGE),
                   umbra_forward_option(call->node, UMBRA_OPTION_ALPHA)),
        out));
    UMBRA_TRY(umbra_transform_blocks(call, &by->blocks, out));
    UMBRA_TRY(umbra_correlate_spectra(call, by->spectrum, (umbra_arg){0}, out));
    return umbra_join_blocks(call, &by->blocks, out);
}

/* Replaces `*first` by both halves together. */
static umbra_status join_halves(const umbra_call *call, int axis, umbra_image *second,
                                umbra_image **first)
{
    double size[] = {(*first)->type.shape.width, (*first)->type.shape.height}, start[2] = {0};
    start[axis] = size[axis];
    size[axis] = axis == X ? call->width : call->height;
    umbra_footprint of_first = umbra_footprint_within(0, 0),
                    of_second = umbra_footprint_along(axis, 1, -start[axis], 0);
    return umbra_lower_helper(call,
                              &(umbra_helper){"filter/parts/convolve_fft_halves.glsl",
                                              .footprint = &of_first, .last_footprint = &of_second},
                              UMBRA_ARGS(UMBRA_IMAGE("first", *first),
                                         UMBRA_IMAGE("second", second),
                                         UMBRA_NUMBERS("start", start[X], start[Y]),
                                         UMBRA_NUMBERS("size", size[X], size[Y])),
                              first);
}

static umbra_status filter_row_of_pieces(const umbra_call *call, const filter *by, umbra_image *src,
                                         int channel, uint32_t y, umbra_image **out)
{
    UMBRA_TRY(filter_piece(call, by, src, channel, (uint32_t[]){0, y}, out));
    if (by->pieces[X] == 1)
        return UMBRA_OK;
    umbra_image *right;
    UMBRA_TRY(filter_piece(call, by, src, channel, (uint32_t[]){1, y}, &right));
    return join_halves(call, X, right, out);
}

static umbra_status filter_channel(const umbra_call *call, const filter *by, umbra_image *src,
                                   int channel, umbra_image **out)
{
    UMBRA_TRY(filter_row_of_pieces(call, by, src, channel, 0, out));
    if (by->pieces[Y] == 1)
        return UMBRA_OK;
    umbra_image *lower;
    UMBRA_TRY(filter_row_of_pieces(call, by, src, channel, 1, &lower));
    return join_halves(call, Y, lower, out);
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
    filter by;
    UMBRA_TRY(choose_pieces(call->node, window.width, window.height, &by));
    by.normalizes = normalizes;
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
