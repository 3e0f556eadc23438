/* Converting between an image's pixels and a file's samples. */
#ifndef UMBRA_CODEC_SAMPLES_H
#define UMBRA_CODEC_SAMPLES_H

#include "codec/codec.h"
#include "codec/color_target.h"

/* For integer formats the values are clamped, and NaN becomes 0. */
void umbra_format_pack(umbra_format format, const float rgba[4], void *pixel);

typedef struct umbra_samples {
    uint32_t channels; /* 1 to 4: grey, grey and alpha, RGB or RGBA */
    uint32_t depth;    /* 1, 8 or 16 bits; or 32 for floats, which are not clamped */
    bool is_big_endian;
    /* Colour is replaced by its Rec. 709 luma, in any number of channels. */
    bool is_luma;
    const float *background; /* if set, colour is composited over it, and comes out opaque */
    const umbra_color_target *target; /* if set, colour is then converted to this space */
} umbra_samples;

enum { UMBRA_HAS_COLOR = 1, UMBRA_HAS_ALPHA = 2 };

/* Returns `known`, plus whichever of the two flags the pixels need once they are rounded to
 * `depth`. */
unsigned umbra_detect_channels(const umbra_pixels *pixels, uint32_t depth, unsigned known);

/* 1-bit samples are packed from the highest bit down, and each row starts at a new byte. */
static inline size_t umbra_samples_bytes(umbra_samples samples, size_t pixel_count)
{
    return (pixel_count * samples.channels * samples.depth + 7) / 8;
}

/* Returns row `y` as samples. That is the image's own row if it needs no conversion, and otherwise
 * `scratch`. */
const void *umbra_samples_row(const umbra_pixels *pixels, uint32_t y, umbra_samples samples,
                              void *scratch);

/* The reverse: expands samples to `count` RGBA pixels of the same depth. `stride` is the number of
 * samples in a pixel of `from`, which may be more than its channels. */
void umbra_samples_widen(const void *from, umbra_samples samples, size_t stride, size_t count,
                         void *to);

/* Divides the colour of four-channel pixels by their alpha, in place. Where alpha is 0 the colour
 * is unchanged, except that 32-bit floats may get UMBRA_TINY_ALPHA. If `divide` is not NULL, it
 * replaces the plain division. Returns whether it kept any light with no alpha. */
bool umbra_unpremultiply_with(const umbra_pixels *pixels,
                              float (*divide)(float value, float alpha));

static inline bool umbra_unpremultiply(const umbra_pixels *pixels)
{
    return umbra_unpremultiply_with(pixels, NULL);
}

/* Whether pixels with straight alpha hold light with no alpha, which is a huge colour with an alpha
 * near UMBRA_TINY_ALPHA. */
bool umbra_holds_light(const umbra_pixels *pixels);

/* For `rgba8` pixels from a file that does not say whether its fourth channel is alpha. If that
 * channel is 0 everywhere, it is unused, and the pixels become opaque. */
void umbra_fill_unused_alpha(const umbra_pixels *pixels);

#endif
