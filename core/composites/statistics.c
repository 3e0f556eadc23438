/* Statistics of a whole image, which stay on the device as one pixel, and the comparison of two. */
#include "composites/scan.h"

#include <math.h>
#include <stdio.h>

/* The first three are the GATHER of pool.glsl. */
typedef enum statistic { MEAN, MAXIMUM, MINIMUM, DEVIATION } statistic;

enum { LATER_SIDE = 32, RANK_TILE = 128, SEARCH_WORDS = 8 + 4 * 256 };

/* `centre` is the mean, for a deviation. */
static umbra_status pool(const umbra_call *call, statistic what, umbra_arg alpha,
                         umbra_image *centre, umbra_image **image)
{
    uint64_t columns = (*image)->shape.width, rows = (*image)->shape.height;
    for (bool is_first = true; is_first || columns * rows > 1; is_first = false) {
        uint32_t side = is_first ? umbra_reduced_side(call, *image) : LATER_SIDE;
        columns = umbra_divide_up(columns, side);
        rows = umbra_divide_up(rows, side);
        bool is_last = columns * rows == 1;
        char defines[128];
        snprintf(defines, sizeof defines,
                 "const int GATHER = %d, SIDE = %u;\nconst bool IS_FIRST = bool(%d), IS_LAST = "
                 "bool(%d), DEVIATION = bool(%d);\n",
                 what == DEVIATION ? MEAN : what, side, is_first, is_last, what == DEVIATION);
        UMBRA_TRY(umbra_expand_part(
            call,
            &(umbra_part){"measure/parts/pool.glsl", defines, .group = {16, 8}, .tile = {2, 1}},
            UMBRA_ARGS(UMBRA_IMAGE("src", *image),
                       UMBRA_IMAGE("centre", is_first && centre ? centre : *image), alpha,
                       UMBRA_NUMBERS("size", is_last ? 1 : 2.0 * (double)columns, (double)rows)),
            image));
    }
    return UMBRA_OK;
}

static umbra_status shape_constant(umbra_call *call)
{
    call->results->is_constant = true;
    return umbra_source_of(call)->shape.width ? UMBRA_OK : umbra_call_needs_size(call);
}

static umbra_status give_constant(const umbra_call *call, umbra_image **pixel)
{
    if (umbra_is_field(call->results))
        UMBRA_TRY(umbra_convert(call, UMBRA_R32F, false, pixel));
    return umbra_expand_part(call, &(umbra_part){.path = "parts/spread.glsl", .is_evaluated = true},
                             UMBRA_ARGS(UMBRA_IMAGE("src", *pixel),
                                        UMBRA_NUMBERS("size", call->width, call->height),
                                        umbra_dst_arg(call->dst)),
                             pixel);
}

static umbra_status give_pooled(const umbra_call *call, statistic what, umbra_image **out)
{
    umbra_arg alpha = umbra_forward_option(call, UMBRA_OPTION_ALPHA);
    UMBRA_TRY(umbra_image_of(call, "src", out));
    umbra_image *centre = what == DEVIATION ? *out : NULL;
    if (centre)
        UMBRA_TRY(pool(call, MEAN, alpha, NULL, &centre));
    UMBRA_TRY(pool(call, what, alpha, centre, out));
    return give_constant(call, out);
}

static umbra_status mean(const umbra_call *call, umbra_image **out)
{
    return give_pooled(call, MEAN, out);
}

static umbra_status maximum(const umbra_call *call, umbra_image **out)
{
    return give_pooled(call, MAXIMUM, out);
}

static umbra_status minimum(const umbra_call *call, umbra_image **out)
{
    return give_pooled(call, MINIMUM, out);
}

static umbra_status deviation(const umbra_call *call, umbra_image **out)
{
    return give_pooled(call, DEVIATION, out);
}

static umbra_status percentile(const umbra_call *call, umbra_image **out)
{
    umbra_image *src;
    umbra_buffer *search;
    UMBRA_TRY(umbra_image_of(call, "src", &src));
    UMBRA_TRY(umbra_zeroed_words(call, SEARCH_WORDS, &search));
    UMBRA_TRY(umbra_scratch(call, 1, 1, UMBRA_RGBA32F, out));
    bool has_bytes = umbra_holds_bytes(src), is_data = call->alpha == UMBRA_ALPHA_DATA;
    char defines[128];
    snprintf(
        defines, sizeof defines,
        "const int CHANNELS = %d;\nconst bool HAS_BYTES = bool(%d), ALPHA_IS_DATA = bool(%d);\n",
        umbra_is_field(src) ? 1 : 3 + is_data, has_bytes, is_data);
    /* As a float, a tenth of 100 pixels would be more than 10. */
    double share = fmin(floor(ldexp(umbra_forward(call, "share", NULL).as.number, 32)), UINT32_MAX);
    for (int shift = 24; shift >= (has_bytes ? 24 : 0); shift -= 8) {
        UMBRA_TRY(umbra_expand_part(
            call, &(umbra_part){.path = "measure/parts/rank_count.glsl", .defines = defines},
            UMBRA_ARGS(UMBRA_IMAGE("src", src), UMBRA_BUFFER("search", search),
                       UMBRA_NUMBER("shift", shift),
                       UMBRA_NUMBERS("grid",
                                     16.0 * (double)umbra_divide_up(src->shape.width, RANK_TILE),
                                     8.0 * (double)umbra_divide_up(src->shape.height, RANK_TILE))),
            NULL));
        UMBRA_TRY(umbra_expand_part(
            call, &(umbra_part){.path = "measure/parts/rank_choose.glsl", .defines = defines},
            UMBRA_ARGS(UMBRA_IMAGE("result", *out), UMBRA_BUFFER("search", search),
                       UMBRA_NUMBER("shift", shift), UMBRA_NUMBER("share", share)),
            NULL));
    }
    return give_constant(call, out);
}

static umbra_status shape_compare(umbra_call *call)
{
    umbra_image_shape other = umbra_forward(call, "b", NULL).as.image->shape;
    call->buffer_bytes = sizeof(float[4]);
    UMBRA_TRY(umbra_call_needs_size(call));
    UMBRA_TRY(umbra_keep_size(call));
    if (other.width && (other.width != call->width || other.height != call->height))
        return UMBRA_BAD_ARGUMENT("'b' is %u x %u, but 'a' is %u x %u", other.width, other.height,
                                  call->width, call->height);
    return UMBRA_OK;
}

static umbra_status compare(const umbra_call *call, umbra_image **out)
{
    (void)out;
    umbra_image *a, *b, *greatest, *means, *similarity;
    UMBRA_TRY(umbra_image_of(call, "a", &a));
    UMBRA_TRY(umbra_image_of(call, "b", &b));
    const umbra_arg none = {0}, pair[] = {UMBRA_IMAGE("a", a), UMBRA_IMAGE("b", b),
                                          umbra_forward_option(call, UMBRA_OPTION_ALPHA)};
    UMBRA_TRY(umbra_expand_part(call, &(umbra_part){.path = "measure/parts/compare_gaps.glsl"},
                                pair, UMBRA_COUNT(pair), &greatest));
    means = greatest;
    UMBRA_TRY(pool(call, MAXIMUM, none, NULL, &greatest));
    UMBRA_TRY(pool(call, MEAN, none, NULL, &means));
    UMBRA_TRY(umbra_expand_part(call, &(umbra_part){.path = "measure/parts/compare_moments.glsl"},
                                pair, UMBRA_COUNT(pair), &similarity));
    for (int axis = 0; axis < 2; axis++)
        UMBRA_TRY(umbra_expand_part(
            call, &(umbra_part){.path = "measure/parts/compare_window.glsl"},
            UMBRA_ARGS(UMBRA_IMAGE("moments", similarity), UMBRA_TEXT("edge", "mirror"),
                       UMBRA_TEXT("axis", axis ? "y" : "x")),
            &similarity));
    UMBRA_TRY(pool(call, MEAN, none, NULL, &similarity));
    return umbra_expand_part(
        call, &(umbra_part){.path = "measure/parts/compare_result.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("greatest", greatest), UMBRA_IMAGE("means", means),
                   UMBRA_IMAGE("similarity", similarity), UMBRA_BUFFER("result", call->buffer)),
        NULL);
}

#define CONSTANT(function) .shape = shape_constant, .expand = (function), .is_endless = true
const umbra_kernel_class umbra_composite_mean = {CONSTANT(mean)};
const umbra_kernel_class umbra_composite_maximum = {CONSTANT(maximum)};
const umbra_kernel_class umbra_composite_minimum = {CONSTANT(minimum)};
const umbra_kernel_class umbra_composite_deviation = {CONSTANT(deviation)};
const umbra_kernel_class umbra_composite_percentile = {CONSTANT(percentile)};
const umbra_kernel_class umbra_composite_compare = {.shape = shape_compare, .expand = compare};
