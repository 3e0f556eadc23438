/* Integer samples whose values do not change are copied, and never go through floats. */
#include "codec/samples.h"

#include "base/format.h"

#include <math.h>
#include <string.h>

/* NaN gives 0. */
static float clamp(float value)
{
    return value > 0 ? (value < 1 ? value : 1) : 0;
}

static uint32_t quantize(float value, uint32_t depth)
{
    return (uint32_t)((double)clamp(value) * ((1u << depth) - 1) + 0.5);
}

/* A half float has 10 fraction bits, and its smallest step is 2^-24. */
static uint16_t to_half(float value)
{
    int exponent;
    uint16_t sign = signbit(value) ? 0x8000 : 0;
    if (!isfinite(value))
        return sign | (isnan(value) ? 0x7e00 : 0x7c00);
    float size = fminf(fabsf(value), 65504);
    frexpf(fmaxf(size, 0x1p-14f), &exponent);
    return (uint16_t)(sign | (((exponent + 13) << 10) + (int)rintf(ldexpf(size, 11 - exponent))));
}

void umbra_format_pack(umbra_format format, const float rgba[4], void *pixel)
{
    umbra_format_facts facts = umbra_formats[format];
    for (int i = 0; i < facts.channels; i++) {
        if (facts.sample_bytes == 4)
            ((float *)pixel)[i] = rgba[i];
        else if (facts.sample_bytes == 2)
            ((uint16_t *)pixel)[i] =
                facts.is_float ? to_half(rgba[i]) : (uint16_t)quantize(rgba[i], 16);
        else
            ((uint8_t *)pixel)[i] = (uint8_t)quantize(rgba[i], 8);
    }
}

static bool has_samples_of(umbra_format format, uint32_t depth)
{
    umbra_format_facts facts = umbra_formats[format];
    return 8u * facts.sample_bytes == depth && facts.is_float == (depth == 32);
}

/* A filter's weights sum to 1 only within rounding, so it leaves an opaque picture's alpha slightly
 * off. An error of up to one half-float step still counts as opaque, or one 16-bit step for 32-bit
 * floats. */
static bool is_opaque(float alpha, umbra_format format, uint32_t depth)
{
    float slack = format == UMBRA_RGBA16F ? 0x1p-10f : format == UMBRA_RGBA32F ? 0x1p-16f : 0;
    return fabsf(alpha - 1) <= slack ||
           (depth < 32 && quantize(alpha, depth) == quantize(1, depth));
}

static unsigned detect_row_channels(const umbra_pixels *pixels, uint32_t y, uint32_t depth)
{
    const uint8_t *row = umbra_row(pixels, y);
    unsigned color = 0, clear = 0;
    if (pixels->format == UMBRA_RGBA8) {
        for (size_t x = 0; x < pixels->width; x++) {
            uint32_t pixel;
            memcpy(&pixel, row + 4 * x, sizeof pixel);
            color |= (pixel ^ pixel >> 8) & 0xffff;
            clear |= ~pixel >> 24;
        }
    } else {
        size_t step = umbra_format_pixel_bytes(pixels->format);
        for (size_t x = 0; x < pixels->width; x++) {
            float rgba[4];
            umbra_format_unpack(pixels->format, row + x * step, rgba);
            color |= rgba[0] != rgba[1] || rgba[1] != rgba[2];
            clear |= !is_opaque(rgba[3], pixels->format, depth);
        }
    }
    return (color ? UMBRA_HAS_COLOR : 0) | (clear ? UMBRA_HAS_ALPHA : 0);
}

unsigned umbra_detect_channels(const umbra_pixels *pixels, uint32_t depth, unsigned known)
{
    for (uint32_t y = 0; !umbra_format_is_field(pixels->format) && y < pixels->height &&
                         known != (UMBRA_HAS_COLOR | UMBRA_HAS_ALPHA);
         y++)
        known |= detect_row_channels(pixels, y, depth);
    return known;
}

/* Computing from differences keeps a grey exact. For integer files the channels are clamped first,
 * as they would be in an RGB file. */
static float luma_of(const float rgb[3], uint32_t depth)
{
    float red = depth == 32 ? rgb[0] : clamp(rgb[0]), green = depth == 32 ? rgb[1] : clamp(rgb[1]),
          blue = depth == 32 ? rgb[2] : clamp(rgb[2]);
    return red == green && green == blue
               ? green
               : green + 0.2126f * (red - green) + 0.0722f * (blue - green);
}

/* Bits must be written in order. */
static void put_bit(uint8_t *row, size_t at, uint32_t bit)
{
    row[at / 8] = (uint8_t)((at % 8 ? row[at / 8] : 0) | bit << (7 - at % 8));
}

static void convert_row(const umbra_pixels *pixels, uint32_t y, umbra_samples samples, void *out)
{
    const uint8_t *row = umbra_row(pixels, y);
    size_t step = umbra_format_pixel_bytes(pixels->format);
    for (size_t x = 0, at = 0; x < pixels->width; x++) {
        float rgba[4];
        umbra_format_unpack(pixels->format, row + x * step, rgba);
        if (samples.background) {
            float alpha = clamp(rgba[3]);
            for (int i = 0; i < 3 && alpha < 1; i++)
                rgba[i] = (samples.depth == 32 && alpha > 0 ? rgba[i] : clamp(rgba[i])) * alpha +
                          samples.background[i] * (1 - alpha);
            rgba[3] = 1;
        }
        if (samples.target)
            umbra_convert_to_target(samples.target, rgba);
        if (samples.is_luma)
            rgba[0] = rgba[1] = rgba[2] = luma_of(rgba, samples.depth);
        rgba[1] = rgba[samples.channels == 2 ? 3 : 1];
        for (size_t i = 0; i < samples.channels && i < 4; i++, at++) {
            if (samples.depth == 8)
                ((uint8_t *)out)[at] = (uint8_t)quantize(rgba[i], 8);
            else if (samples.depth == 1)
                put_bit(out, at, quantize(rgba[i], 1));
            else if (samples.depth == 16)
                ((uint16_t *)out)[at] = (uint16_t)quantize(rgba[i], 16);
            else
                ((float *)out)[at] = rgba[i];
        }
    }
}

/* Constant sizes make each copy one move. Three samples are copied as four, and the next pixel
 * overwrites the spare one. */
static inline void narrow(const uint8_t *from, size_t count, uint32_t channels, size_t size,
                          uint8_t *to)
{
    if (channels == 3) {
        for (size_t x = 0; x + 1 < count; x++)
            memcpy(to + 3 * size * x, from + 4 * size * x, 4 * size);
        memcpy(to + 3 * size * (count - 1), from + 4 * size * (count - 1), 3 * size);
    }
    for (size_t x = 0; channels < 3 && x < count; x++) {
        memcpy(to + channels * size * x, from + 4 * size * x, size);
        if (channels == 2)
            memcpy(to + (2 * x + 1) * size, from + (4 * x + 3) * size, size);
    }
}

static void swap_bytes(const uint8_t *from, size_t count, uint8_t *to)
{
    for (size_t i = 0; i < count; i++) {
        uint16_t sample;
        memcpy(&sample, from + 2 * i, sizeof sample);
        sample = (uint16_t)(sample << 8 | sample >> 8);
        memcpy(to + 2 * i, &sample, sizeof sample);
    }
}

/* Converts opaque `rgba8` to one channel of 1 or 8 bits. The weights are those of luma_of, times
 * 2^16. */
static void take_luma(const uint8_t *from, size_t count, uint32_t depth, uint8_t *to)
{
    for (size_t x = 0; x < count; x++, from += 4) {
        uint32_t luma = (13933u * from[0] + 46871u * from[1] + 4732u * from[2] + 32768) >> 16;
        if (depth == 1)
            put_bit(to, x, luma >> 7);
        else
            to[x] = (uint8_t)luma;
    }
}

static const void *native_row(const umbra_pixels *pixels, uint32_t y, umbra_samples samples,
                              void *scratch)
{
    const uint8_t *row = umbra_row(pixels, y);
    uint32_t channels = umbra_formats[pixels->format].channels;
    if (samples.is_luma && samples.channels == 1 && samples.depth <= 8 &&
        pixels->format == UMBRA_RGBA8 && !(detect_row_channels(pixels, y, 8) & UMBRA_HAS_ALPHA)) {
        take_luma(row, pixels->width, samples.depth, scratch);
        return scratch;
    }
    bool keeps_values =
        has_samples_of(pixels->format, samples.depth) && !samples.target &&
        !(samples.is_luma && channels > 1) &&
        !(samples.background && detect_row_channels(pixels, y, samples.depth) & UMBRA_HAS_ALPHA);
    if (keeps_values && channels == samples.channels && channels != 2)
        return row;
    if (!keeps_values || channels != 4 || samples.depth == 32)
        convert_row(pixels, y, samples, scratch);
    else if (samples.depth == 8)
        narrow(row, pixels->width, samples.channels, 1, scratch);
    else
        narrow(row, pixels->width, samples.channels, 2, scratch);
    return scratch;
}

const void *umbra_samples_row(const umbra_pixels *pixels, uint32_t y, umbra_samples samples,
                              void *scratch)
{
    const void *row = native_row(pixels, y, samples, scratch);
    if (!samples.is_big_endian || samples.depth != 16)
        return row;
    swap_bytes(row, (size_t)pixels->width * samples.channels, scratch);
    return scratch;
}

static inline void widen(const uint8_t *from, uint32_t channels, size_t stride, size_t count,
                         size_t size, const void *one, uint8_t *to)
{
    for (size_t x = 0; x < count; x++, from += stride * size, to += 4 * size) {
        for (size_t i = 0; i < 3; i++)
            memcpy(to + i * size, from + (channels < 3 ? 0 : i * size), size);
        memcpy(to + 3 * size, channels % 2 ? one : from + (channels - 1) * size, size);
    }
}

void umbra_samples_widen(const void *from, umbra_samples samples, size_t stride, size_t count,
                         void *to)
{
    if (samples.depth == 8 && samples.channels == 3)
        widen(from, 3, stride, count, 1, "\xff", to);
    else if (samples.depth == 8)
        widen(from, samples.channels, stride, count, 1, "\xff", to);
    else if (samples.depth == 16)
        widen(from, samples.channels, stride, count, 2, "\xff\xff", to);
    else
        widen(from, samples.channels, stride, count, 4, &(float){1}, to);
    if (samples.is_big_endian && samples.depth == 16)
        swap_bytes(to, 4 * count, to);
}

static bool has_light_without_alpha(const umbra_pixels *pixels)
{
    const float *end = (const float *)umbra_row(pixels, pixels->height);
    for (const float *pixel = pixels->data; pixel < end; pixel += 4)
        if (pixel[3] <= 0 && (pixel[0] > 0 || pixel[1] > 0 || pixel[2] > 0))
            return true;
    return false;
}

/* If any pixel glows, the transparent black pixels get the tiny alpha too, so that the faint edge
 * of a blurred glow keeps all of its light. */
bool umbra_unpremultiply_with(const umbra_pixels *pixels, float (*divide)(float, float))
{
    bool glows = pixels->format == UMBRA_RGBA32F && has_light_without_alpha(pixels);
    size_t step = umbra_format_pixel_bytes(pixels->format);
    uint8_t *end = umbra_row(pixels, pixels->height);
    for (uint8_t *pixel = pixels->data; pixel < end; pixel += step) {
        float rgba[4];
        umbra_format_unpack(pixels->format, pixel, rgba);
        if (glows && rgba[3] < UMBRA_TINY_ALPHA)
            rgba[3] = UMBRA_TINY_ALPHA;
        if (!(rgba[3] > 0) || rgba[3] == 1)
            continue;
        for (int i = 0; i < 3; i++)
            rgba[i] = divide ? divide(rgba[i], rgba[3]) : rgba[i] / rgba[3];
        umbra_format_pack(pixels->format, rgba, pixel);
    }
    return glows;
}

/* The light must be visible, so that the faint tail of an ordinary alpha does not count. */
bool umbra_holds_light(const umbra_pixels *pixels)
{
    const float visible = 0x1p-10f, *end = (const float *)umbra_row(pixels, pixels->height);
    if (pixels->format != UMBRA_RGBA32F)
        return false;
    for (const float *pixel = pixels->data; pixel < end; pixel += 4)
        if (pixel[3] > 0 && pixel[3] < UMBRA_LEAST_WRITTEN_ALPHA &&
            fmaxf(fmaxf(pixel[0], pixel[1]), pixel[2]) * pixel[3] > visible)
            return true;
    return false;
}

void umbra_fill_unused_alpha(const umbra_pixels *pixels)
{
    uint8_t *bytes = pixels->data;
    size_t length = pixels->height * umbra_row_bytes(pixels);
    for (size_t at = 3; at < length; at += 4)
        if (bytes[at])
            return;
    for (size_t at = 3; at < length; at += 4)
        bytes[at] = 255;
}
