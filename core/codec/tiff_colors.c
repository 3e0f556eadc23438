/* Converting a TIFF's unpacked pixels to RGBA. Common kinds stay integers, and the rest go through
 * floats. */
#include "codec/tiff_pixels.h"

#ifdef UMBRA_WITH_TIFF

#include "base/array.h"
#include "base/format.h"

#include <math.h>
#include <string.h>

enum { RUN = 256 };

static float sample_at(const umbra_tiff_pixels *pixels, const void *unpacked, size_t index)
{
    return pixels->depth == 8    ? (float)((const uint8_t *)unpacked)[index] / UINT8_MAX
           : pixels->depth == 16 ? (float)((const uint16_t *)unpacked)[index] / UINT16_MAX
                                 : ((const float *)unpacked)[index];
}

static void from_palette(const umbra_tiff_pixels *pixels, float color[3])
{
    long index = lroundf(color[0] * (float)((1u << pixels->depth) - 1));
    for (size_t i = 0; i < 3; i++)
        color[i] = (float)pixels->palette[index][i] / UINT16_MAX;
}

static void from_ycbcr(const umbra_tiff_pixels *pixels, float color[3])
{
    const float *weights = pixels->luma;
    for (size_t i = 0; i < 3; i++)
        color[i] = (color[i] - pixels->black[i]) / pixels->range[i];
    float luma = color[0], blue = luma + color[1] * (2 - 2 * weights[2]),
          red = luma + color[2] * (2 - 2 * weights[0]);
    color[0] = red;
    color[1] = (luma - weights[0] * red - weights[2] * blue) / weights[1];
    color[2] = blue;
}

static void from_xyz(const umbra_tiff_pixels *pixels, float color[3])
{
    float x = color[0], y = color[1], z = color[2];
    for (size_t i = 0; i < 3; i++)
        color[i] = pixels->to_rgb[i][0] * x + pixels->to_rgb[i][1] * y + pixels->to_rgb[i][2] * z;
}

/* In integer Lab, one unit of a* or b* is 1 step in 8 bits, and 256 steps in 16. CIELAB stores them
 * signed, and ICCLAB with an offset. */
static float opponent_of(const umbra_tiff_pixels *pixels, float sample)
{
    if (pixels->depth == 32)
        return sample;
    float value = sample * (pixels->depth == 8 ? UINT8_MAX : UINT16_MAX / 256.0f);
    return pixels->photometric == PHOTOMETRIC_ICCLAB ? value - 128
           : value > 127.998f                        ? value - 256
                                                     : value;
}

static void from_lab(const umbra_tiff_pixels *pixels, float color[3])
{
    const float knee = 6.0f / 29;
    bool ends_at_ff00 = pixels->photometric == PHOTOMETRIC_ICCLAB && pixels->depth == 16;
    float lightness = color[0] * (pixels->depth == 32 ? 1
                                  : ends_at_ff00      ? 100.0f * UINT16_MAX / 0xff00
                                                      : 100);
    float y = (lightness + 16) / 116, roots[] = {y, y, y};
    if (pixels->color_channels == 3) {
        roots[0] += opponent_of(pixels, color[1]) / 500;
        roots[2] -= opponent_of(pixels, color[2]) / 200;
    }
    for (size_t i = 0; i < 3; i++)
        color[i] = roots[i] > knee ? roots[i] * roots[i] * roots[i]
                                   : 3 * knee * knee * (roots[i] - 4.0f / 29);
    from_xyz(pixels, color);
    for (size_t i = 0; i < 3; i++)
        color[i] = umbra_linear_to_srgb(color[i]);
}

static void unpremultiply(float *color, size_t count, float alpha)
{
    for (size_t i = 0; alpha > 0 && i < count; i++)
        color[i] /= alpha;
}

/* Gives RGB, or CMYK. `alpha` is the factor that the colour was premultiplied by. */
static void decode_color(const umbra_tiff_pixels *pixels, float alpha, float color[4])
{
    if (pixels->palette)
        from_palette(pixels, color);
    switch (pixels->photometric) {
    case PHOTOMETRIC_CIELAB:
    case PHOTOMETRIC_ICCLAB: from_lab(pixels, color); break;
    case PHOTOMETRIC_LOGLUV: from_xyz(pixels, color); break;
    case PHOTOMETRIC_YCBCR: from_ycbcr(pixels, color); break;
    case PHOTOMETRIC_MINISWHITE:
    case PHOTOMETRIC_MINISBLACK: color[1] = color[2] = color[0]; break;
    default: break;
    }
    unpremultiply(color, UMBRA_MAX(pixels->color_channels, 3), alpha);
    for (size_t i = 0; pixels->photometric == PHOTOMETRIC_MINISWHITE && i < 3; i++)
        color[i] = 1 - color[i];
}

static void convert_inks(const umbra_tiff_pixels *pixels, float (*colors)[4], uint32_t count)
{
    uint16_t inks[RUN][4];
    for (uint32_t x = 0; x < count; x++)
        umbra_format_pack(UMBRA_RGBA16, colors[x], inks[x]);
    umbra_convert_colors(pixels->inks, &(umbra_pixels){count, 1, UMBRA_RGBA16, inks},
                         &(umbra_pixels){count, 1, UMBRA_RGBA32F, colors});
}

static void convert_as_floats(const umbra_tiff_pixels *pixels, const void *unpacked,
                              const umbra_pixels *row)
{
    bool has_alpha = pixels->channels > pixels->color_channels;
    size_t step = umbra_format_pixel_bytes(row->format), index = 0;
    for (uint32_t left = 0; left < row->width; left += RUN) {
        uint32_t count = UMBRA_MIN(RUN, row->width - left);
        float colors[RUN][4] = {0}, alphas[RUN];
        for (uint32_t x = 0; x < count; x++) {
            for (uint32_t i = 0; i < pixels->color_channels; i++)
                colors[x][i] = sample_at(pixels, unpacked, index++);
            alphas[x] = has_alpha ? sample_at(pixels, unpacked, index++) : 1;
            decode_color(pixels, pixels->is_premultiplied ? alphas[x] : 1, colors[x]);
        }
        if (pixels->inks)
            convert_inks(pixels, colors, count);
        for (uint32_t x = 0; x < count; x++) {
            colors[x][3] = alphas[x];
            umbra_format_pack(row->format, colors[x], (uint8_t *)row->data + (left + x) * step);
        }
    }
}

static void look_up_palette(const umbra_tiff_pixels *pixels, const uint8_t *indices,
                            const umbra_pixels *row)
{
    uint8_t *to = row->data;
    for (size_t x = 0; x < row->width; x++, to += 4) {
        for (size_t i = 0; i < 3; i++)
            to[i] = (uint8_t)(pixels->palette[indices[x]][i] >> 8);
        to[3] = UINT8_MAX;
    }
}

static bool needs_only_widening(const umbra_tiff_pixels *pixels, umbra_format format)
{
    if (umbra_formats[format].sample_bytes * 8u != pixels->depth ||
        (pixels->is_premultiplied && pixels->depth == 32))
        return false;
    switch (pixels->photometric) {
    case PHOTOMETRIC_MINISBLACK:
    case PHOTOMETRIC_RGB: return true;
    case PHOTOMETRIC_SEPARATED: return !pixels->inks;
    case PHOTOMETRIC_MINISWHITE: return pixels->channels == 1 && pixels->depth < 32;
    default: return false;
    }
}

void umbra_tiff_convert_row(const umbra_tiff_pixels *pixels, void *unpacked,
                            const umbra_pixels *row)
{
    if (pixels->palette && pixels->channels == 1 && row->format == UMBRA_RGBA8) {
        look_up_palette(pixels, unpacked, row);
    } else if (needs_only_widening(pixels, row->format)) {
        size_t inverted = pixels->photometric == PHOTOMETRIC_MINISWHITE
                              ? row->width * umbra_tiff_pixel_bytes(pixels)
                              : 0;
        for (size_t i = 0; i < inverted; i++)
            ((uint8_t *)unpacked)[i] ^= UINT8_MAX;
        umbra_samples_widen(unpacked,
                            (umbra_samples){.channels = pixels->channels, .depth = pixels->depth},
                            pixels->channels, row->width, row->data);
        if (pixels->is_premultiplied)
            umbra_unpremultiply(row);
    } else {
        convert_as_floats(pixels, unpacked, row);
    }
}

#endif
