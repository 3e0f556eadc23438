/* Normalised cross-correlation. The sums over each window are correlations, which go through the
 * FFT. Two real channels share each transform, as the two parts of a complex number. */
#include "composites/blocks.h"

enum { X, Y };
enum { RED_GREEN, BLUE, MASK };

/* Multiplying a block's mean square by this adds a millionth of it to the variance of each window.
 * That exceeds the transforms' rounding error, so a uniform window scores 0 instead of a random
 * value. */
static const double variance_floor = 1 + 1e-6;

typedef struct search {
    umbra_blocks blocks;
    umbra_image *src, *pattern;    /* `template` is a keyword to the tools that read C as C++ */
    umbra_image *mean, *deviation; /* of the template */
} search;

static umbra_image *template_of(const umbra_node *node)
{
    return umbra_forward(node, "template", NULL).as.image;
}

static umbra_status choose_blocks(const umbra_node *node, umbra_blocks *out)
{
    umbra_image_shape window = template_of(node)->type.shape;
    return umbra_choose_blocks(node, (uint32_t[]){node->width, node->height},
                               (uint32_t[]){window.width, window.height}, out);
}

static umbra_status infer_match(umbra_node *node)
{
    umbra_image_shape src = umbra_source_of(node)->type.shape,
                      window = template_of(node)->type.shape;
    if (!src.width || !window.width)
        return UMBRA_BAD_ARGUMENT("'%s' has no size: give its kernel a `size`",
                                  src.width ? "template" : "src");
    if (window.width > src.width || window.height > src.height)
        return UMBRA_BAD_ARGUMENT(
            "'template' is %u x %u, and does not fit in 'src', which is %u x %u", window.width,
            window.height, src.width, src.height);
    uint32_t width = src.width - window.width + 1, height = src.height - window.height + 1;
    if ((node->dst || node->options[UMBRA_OPTION_SIZE]) &&
        (node->width != width || node->height != height))
        return UMBRA_BAD_ARGUMENT("the template fits at %u x %u places, but '%s' is %u x %u", width,
                                  height, node->dst ? "dst" : "size", node->width, node->height);
    node->width = width;
    node->height = height;
    umbra_status status = choose_blocks(node, &(umbra_blocks){0});
    if (status != UMBRA_OK)
        umbra_set_error("a 'template' of %u x %u is too large for a 'src' of %u x %u: %s",
                        window.width, window.height, src.width, src.height, umbra_last_error());
    return status;
}

static umbra_status measure_template(const umbra_call *call, search *in)
{
    if (!umbra_is_field(in->pattern))
        UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "color/premultiply.glsl"},
                                     UMBRA_ARGS(UMBRA_IMAGE("src", in->pattern)), &in->pattern));
    const umbra_arg args[] = {UMBRA_IMAGE("src", in->pattern), UMBRA_NUMBERS("size", 1, 1)};
    UMBRA_TRY(umbra_lower_helper(call, &(umbra_helper){.path = "measure/mean.glsl"}, args,
                                 UMBRA_COUNT(args), &in->mean));
    return umbra_lower_helper(call, &(umbra_helper){.path = "measure/deviation.glsl"}, args,
                              UMBRA_COUNT(args), &in->deviation);
}

static const char *const pairs[] = {"red_green", "blue", "mask"};

static umbra_status transform_template(const umbra_call *call, const search *in, int pair,
                                       umbra_image **out)
{
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "vision/parts/match_template.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("template", in->pattern), UMBRA_TEXT("pair", pairs[pair]),
                   UMBRA_IMAGE("mean", in->mean), UMBRA_IMAGE("deviation", in->deviation),
                   UMBRA_NUMBERS("size", in->blocks.block[X], in->blocks.block[Y])),
        out));
    return umbra_transform_fourier(call, (umbra_fourier){0}, out);
}

static umbra_status transform_source(const umbra_call *call, const search *in, int pair,
                                     umbra_image **out)
{
    umbra_footprint footprint = umbra_blocks_footprint(&in->blocks, (int32_t[]){0, 0});
    UMBRA_TRY(umbra_lower_helper(
        call,
        &(umbra_helper){"vision/parts/match_blocks.glsl", .footprint = &footprint,
                        .is_evaluated = true},
        UMBRA_ARGS(UMBRA_IMAGE("src", in->src), UMBRA_BLOCK_ARGS(&in->blocks),
                   UMBRA_TEXT("pair", pairs[pair]), UMBRA_IMAGE("mean", in->mean),
                   UMBRA_IMAGE("deviation", in->deviation)),
        out));
    return umbra_transform_blocks(call, &in->blocks, out);
}

static umbra_status match(const umbra_call *call, umbra_image **out)
{
    search in;
    UMBRA_TRY(choose_blocks(call->node, &in.blocks));
    UMBRA_TRY(umbra_image_of(call, "src", &in.src));
    UMBRA_TRY(umbra_image_of(call, "template", &in.pattern));
    UMBRA_TRY(measure_template(call, &in));
    bool is_grey = umbra_is_field(in.src) && umbra_is_field(in.pattern);
    const umbra_arg none = {0}, floor_of_variance = UMBRA_NUMBERS("mean_gain", 1, variance_floor);
    umbra_image *mask, *sums[2], *products = NULL;
    UMBRA_TRY(transform_template(call, &in, MASK, &mask));
    for (int pair = is_grey ? BLUE : RED_GREEN; pair <= BLUE; pair++) {
        umbra_image *weights;
        umbra_arg earlier = products ? UMBRA_IMAGE("plus", products) : none;
        UMBRA_TRY(transform_template(call, &in, pair, &weights));
        UMBRA_TRY(transform_source(call, &in, pair, &sums[pair]));
        products = sums[pair];
        UMBRA_TRY(umbra_correlate_spectra(call, weights, earlier, &products));
        UMBRA_TRY(umbra_correlate_spectra(call, mask, pair == BLUE ? floor_of_variance : none,
                                          &sums[pair]));
        UMBRA_TRY(umbra_join_blocks(call, &in.blocks, &sums[pair]));
    }
    UMBRA_TRY(umbra_join_blocks(call, &in.blocks, &products));
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "vision/parts/match_score.glsl"},
        UMBRA_ARGS(is_grey ? none : UMBRA_IMAGE("red_green", sums[RED_GREEN]),
                   UMBRA_IMAGE("blue", sums[BLUE]), UMBRA_IMAGE("products", products),
                   UMBRA_IMAGE("mask", mask), UMBRA_BOOLEAN("is_grey", is_grey),
                   umbra_dst_arg(call->dst)),
        out);
}

const umbra_kernel_class umbra_composite_match = {.infer = infer_match, .lower = match};
