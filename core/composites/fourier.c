/* `fft` and `inverse_fft`. The rows are transformed and then the columns, each in one of three
 * ways. A length with only small factors takes one dispatch, whose shader is made for that length,
 * or else one pass for each factor, whose shader works for every length. A general plan always
 * takes that second way. Any other length uses Bluestein's algorithm, which pads it to a power of
 * two. */
#include "composites/fourier.h"

#include "composites/fourier_layout.h"

enum { X, Y };

/* A pass costs in proportion to its radix, so small factors are combined only up to
 * LARGEST_JOINED_RADIX. A prime factor above LARGEST_PRIME_RADIX costs more than Bluestein's
 * algorithm. */
enum { LARGEST_JOINED_RADIX = 10, LARGEST_PRIME_RADIX = 61 };

typedef struct lines {
    int axis;
    uint32_t length;
    bool is_inverse, are_blocks;
} lines;

static const umbra_footprint own_pixel = {.to_source = {{1, 0, 0}, {0, 1, 0}}};

/* An inverse transform is a forward one between two conjugations. These are the factors for the
 * real and imaginary parts that go into a line's first pass and come out of its last. */
#define FACTORS_BEFORE(of, is_first) \
    UMBRA_NUMBERS("before", 1, (of).is_inverse && (is_first) ? -1 : 1)
#define FACTORS_AFTER(of, is_last)                                               \
    UMBRA_NUMBERS("after", (of).is_inverse && (is_last) ? 1.0 / (of).length : 1, \
                  (of).is_inverse && (is_last) ? -1.0 / (of).length : 1)
#define ALONG(of) UMBRA_NUMBERS("along", (of).axis == X, (of).axis == Y)

uint32_t umbra_padded_length(uint32_t length)
{
    uint32_t padded = 1;
    while (padded < length)
        padded *= 2;
    return padded;
}

bool umbra_is_fast_length(const umbra_node *node, uint32_t length)
{
    return umbra_lay_out_fft(umbra_traits_of(node), length, &(umbra_fft_layout){0});
}

static umbra_status transform_at_once(const umbra_call *call, lines of,
                                      const umbra_fft_layout *layout, umbra_image **image)
{
    enum { INSTRUCTIONS_A_POINT = 400 };
    const uint32_t *radices = layout->radices;
    UMBRA_TRY(umbra_lower_helper(
        call,
        &(umbra_helper){"filter/parts/fft_lines.glsl",
                        .footprint = of.are_blocks ? &own_pixel : NULL},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), FACTORS_BEFORE(of, true), FACTORS_AFTER(of, true),
                   UMBRA_NUMBER("AXIS", of.axis), UMBRA_NUMBER("RADIX0", radices[0]),
                   UMBRA_NUMBER("RADIX1", radices[1]), UMBRA_NUMBER("RADIX2", radices[2]),
                   UMBRA_NUMBER("RADIX3", radices[3]), UMBRA_NUMBER("POINTS", radices[0]),
                   UMBRA_NUMBER("THREADS", layout->threads), UMBRA_NUMBER("LINES", layout->lines),
                   UMBRA_NUMBER("ADJACENT", layout->adjacent),
                   UMBRA_NUMBER("TURNS", layout->turns)),
        image));
    umbra_correct_cost(call, INSTRUCTIONS_A_POINT);
    return UMBRA_OK;
}

/* The largest factor up to LARGEST_JOINED_RADIX, or else the smallest prime factor. */
static uint32_t next_radix(uint32_t rest)
{
    for (uint32_t radix = LARGEST_JOINED_RADIX; radix > 1; radix--)
        if (rest % radix == 0)
            return radix;
    for (uint32_t radix = LARGEST_JOINED_RADIX + 1; radix * radix <= rest; radix++)
        if (rest % radix == 0)
            return radix;
    return rest;
}

static bool has_large_factor(uint32_t length)
{
    while (length > 1 && next_radix(length) <= LARGEST_PRIME_RADIX)
        length /= next_radix(length);
    return length > 1;
}

static umbra_status transform_by_factors(const umbra_call *call, lines of, umbra_image **image)
{
    enum { INSTRUCTIONS_A_STAGE = 300, INSTRUCTIONS_A_TERM = 20 };
    uint32_t span = 1, rest = of.length;
    do {
        uint32_t radix = next_radix(rest);
        UMBRA_TRY(umbra_lower_helper(
            call,
            &(umbra_helper){"filter/parts/fft_stage.glsl",
                            .footprint = of.are_blocks ? &own_pixel : NULL},
            UMBRA_ARGS(UMBRA_IMAGE("src", *image), ALONG(of), UMBRA_NUMBER("length", of.length),
                       UMBRA_NUMBER("radix", radix), UMBRA_NUMBER("span", span),
                       FACTORS_BEFORE(of, span == 1), FACTORS_AFTER(of, radix == rest)),
            image));
        umbra_correct_cost(call, INSTRUCTIONS_A_STAGE + (double)INSTRUCTIONS_A_TERM * radix);
        span *= radix;
        rest /= UMBRA_MAX(radix, 1);
    } while (rest > 1);
    return UMBRA_OK;
}

/* The single dispatch takes about half a second to compile, and would save less than that on a
 * small image. But there are few powers of two, so the shader for one is likely to be used again.
 */
static bool is_worth_one_dispatch(const umbra_call *call, uint32_t length, umbra_image_shape shape)
{
    enum { FEWEST_PIXELS = 1 << 20, FEWEST_PIXELS_IN_SOFTWARE = 1 << 17 };
    uint64_t fewest = length != umbra_padded_length(length) ? FEWEST_PIXELS
                      : umbra_costs_of(call->node)->has_fast_shared_memory
                          ? 0
                          : FEWEST_PIXELS_IN_SOFTWARE;
    return !umbra_is_general(call) && (uint64_t)shape.width * shape.height >= fewest;
}

static umbra_status transform_directly(const umbra_call *call, lines of, umbra_image **image)
{
    umbra_fft_layout layout;
    return is_worth_one_dispatch(call, of.length, (*image)->type.shape) &&
                   umbra_lay_out_fft(umbra_traits_of(call->node), of.length, &layout)
               ? transform_at_once(call, of, &layout, image)
               : transform_by_factors(call, of, image);
}

umbra_status umbra_correlate_spectra(const umbra_call *call, umbra_image *weights, umbra_arg extra,
                                     umbra_image **spectra)
{
    return umbra_lower_helper(
        call, &(umbra_helper){"filter/parts/fft_correlate.glsl", .is_evaluated = true},
        UMBRA_ARGS(UMBRA_IMAGE("spectra", *spectra), UMBRA_IMAGE("weights", weights), extra),
        spectra);
}

/* The result's lines are `length` long. That is the padded length before the convolution, and the
 * original length after it. */
static umbra_status multiply_by_chirp(const umbra_call *call, lines of, uint32_t length,
                                      umbra_image **image)
{
    double size[] = {(*image)->type.shape.width, (*image)->type.shape.height};
    size[of.axis] = length;
    return umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/fft_chirp.glsl"},
        UMBRA_ARGS(UMBRA_IMAGE("src", *image), ALONG(of), UMBRA_NUMBER("count", of.length),
                   FACTORS_BEFORE(of, length != of.length), FACTORS_AFTER(of, length == of.length),
                   UMBRA_NUMBERS("size", size[X], size[Y])),
        image);
}

static umbra_status transform_by_bluestein(const umbra_call *call, lines of, uint32_t padded,
                                           umbra_image **image)
{
    lines forward = {of.axis, .length = padded}, back = {of.axis, padded, .is_inverse = true};
    umbra_image *filter;
    UMBRA_TRY(umbra_lower_helper(
        call, &(umbra_helper){.path = "filter/parts/fft_chirp_filter.glsl"},
        UMBRA_ARGS(UMBRA_NUMBER("count", of.length),
                   UMBRA_NUMBERS("size", of.axis == X ? padded : 1, of.axis == Y ? padded : 1)),
        &filter));
    UMBRA_TRY(transform_directly(call, forward, &filter));
    UMBRA_TRY(multiply_by_chirp(call, of, padded, image));
    UMBRA_TRY(transform_directly(call, forward, image));
    UMBRA_TRY(umbra_correlate_spectra(call, filter, (umbra_arg){0}, image));
    UMBRA_TRY(transform_directly(call, back, image));
    return multiply_by_chirp(call, of, of.length, image);
}

umbra_status umbra_transform_fourier(const umbra_call *call, umbra_fourier how, umbra_image **image)
{
    const uint32_t size[] = {(*image)->type.shape.width, (*image)->type.shape.height};
    for (int axis = X; axis <= Y; axis++) {
        lines of = {axis, how.block[axis] ? how.block[axis] : size[axis], how.is_inverse,
                    how.block[axis] != 0};
        uint32_t padded = umbra_padded_length(2 * of.length - 1);
        umbra_image_shape shape = {axis == X ? padded : size[X], axis == Y ? padded : size[Y],
                                   UMBRA_RG32F, .layers = call->layers};
        bool pads = has_large_factor(of.length) &&
                    umbra_check_extent(umbra_traits_of(call->node), shape) == UMBRA_OK;
        UMBRA_TRY(pads && !umbra_is_general(call) ? transform_by_bluestein(call, of, padded, image)
                                                  : transform_directly(call, of, image));
    }
    return UMBRA_OK;
}

static umbra_status transform_whole(const umbra_call *call, bool is_inverse, umbra_image **out)
{
    UMBRA_TRY(umbra_image_of(call, "src", out));
    UMBRA_TRY(umbra_transform_fourier(call, (umbra_fourier){.is_inverse = is_inverse}, out));
    return umbra_deliver(call, out);
}

static umbra_status fft(const umbra_call *call, umbra_image **out)
{
    return transform_whole(call, false, out);
}

static umbra_status inverse_fft(const umbra_call *call, umbra_image **out)
{
    return transform_whole(call, true, out);
}

const umbra_kernel_class umbra_composite_fft = {.infer = umbra_keep_size, .lower = fft};
const umbra_kernel_class umbra_composite_inverse_fft = {.infer = umbra_keep_size,
                                                        .lower = inverse_fft};
