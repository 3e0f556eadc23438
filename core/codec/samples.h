/* Between an image's pixels and a file's samples. */
#ifndef UMBRA_CODEC_SAMPLES_H
#define UMBRA_CODEC_SAMPLES_H

#include "codec/codec.h"
#include "codec/color_target.h"

/* Whole numbers are clamped, and NaN becomes 0 in them. */
void umbra_format_pack(umbra_format format, const float rgba[4], void *pixel);

typedef struct umbra_samples {
    uint32_t channels; /* grey, grey and alpha, RGB or RGBA */
    uint32_t depth;    /* 1, 8 or 16 bits; or 32, which are floats as they are */
    bool is_big_endian;
    bool is_luma;            /* colour becomes its Rec. 709 luma, in however many channels */
    const float *background; /* if given, colour is laid over it, and comes out opaque */
    const umbra_color_target *target; /* if given, colour is then converted to it */
} umbra_samples;

enum { UMBRA_HAS_COLOR = 1, UMBRA_HAS_ALPHA = 2 };

/* Which of those the pixels have, once rounded to `depth`, or `known` already says. */
unsigned umbra_survey_channels(const umbra_pixels *pixels, uint32_t depth, unsigned known);

/* Samples of 1 bit are packed from the highest bit down, and each row starts with a new byte. */
static inline size_t umbra_samples_bytes(umbra_samples samples, size_t pixel_count)
{
    return (pixel_count * samples.channels * samples.depth + 7) / 8;
}

/* Returns the image's own row if that will do, and else `scratch`, filled. */
const void *umbra_samples_row(const umbra_pixels *pixels, uint32_t y, umbra_samples samples,
                              void *scratch);

/* The other way: to `count` pixels of four samples of the same depth. `stride` is the samples in a
 * pixel of `from`, which may be more than its channels. */
void umbra_samples_widen(const void *from, umbra_samples samples, size_t stride, size_t count,
                         void *to);

/* Premultiplied colour may have light where alpha is 0, such as fire. Straight alpha cannot hold
 * that, so 32-bit floats get the first of these in place of 0. It is still above the faintest alpha
 * that filters divide by. An alpha below the second, which is half a step of 16 bits, is written as
 * 0 again. */
#define UMBRA_TINY_ALPHA 0x1p-19f
#define UMBRA_LEAST_WRITTEN_ALPHA 0x1p-17f

/* Divides the colour of pixels with four channels by their alpha, in place. Where alpha is 0 the
 * colour stays, unless the pixels are 32-bit floats. `divide` takes the place of a plain division,
 * unless it is NULL. */
void umbra_unpremultiply_with(const umbra_pixels *pixels,
                              float (*divide)(float value, float alpha));

static inline void umbra_unpremultiply(const umbra_pixels *pixels)
{
    umbra_unpremultiply_with(pixels, NULL);
}

/* For `rgba8` from a file that does not say whether its fourth bytes are alpha: if all are 0, they
 * are not. */
void umbra_fill_unused_alpha(const umbra_pixels *pixels);

#endif
