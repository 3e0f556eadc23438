/* Converting a TIFF's samples to pixels, in two steps. Unpacking selects the samples that are used,
 * and makes them 8-bit, 16-bit or float. Converting then turns those into RGBA. */
#ifndef UMBRA_CODEC_TIFF_PIXELS_H
#define UMBRA_CODEC_TIFF_PIXELS_H

#include "codec/tiff.h"

#ifdef UMBRA_WITH_TIFF

enum { UMBRA_MOST_TIFF_CHANNELS = 5 }; /* CMYK and alpha */

typedef struct umbra_tiff_pixels {
    /* The tags' values, as libtiff gives them. */
    uint16_t photometric, sample_format, bits, samples_per_pixel;

    /* An unpacked pixel has its colour channels and then alpha, if there is any. Each is scaled to
     * the full range of its type, except a palette index. */
    uint32_t color_channels, channels;
    uint16_t sources[UMBRA_MOST_TIFF_CHANNELS]; /* the sample that each channel comes from */
    uint32_t depth;                             /* 8 or 16 bits; or 32 for floats */
    bool is_premultiplied;
    /* Set instead for floats, whose colour may be light with no alpha. The reader divides them. */
    bool has_premultiplied_floats;

    /* The data that some colour models need for conversion to RGB. */
    uint16_t (*palette)[3];
    /* For YCbCr: the weights of R, G and B, and each channel's coding. */
    float luma[3], black[3], range[3];
    /* From XYZ to linear sRGB. For Lab, XYZ is scaled so that white is all ones. */
    float to_rgb[3][3];
    umbra_conversion *inks; /* for CMYK that the decoder's own conversion cannot handle */
} umbra_tiff_pixels;

static inline size_t umbra_tiff_pixel_bytes(const umbra_tiff_pixels *pixels)
{
    return (size_t)pixels->channels * (pixels->depth / 8);
}

/* tiff_tags.c: reads the current directory's tags, and sets the pixel format and colour model of
 * `file`, whose profile must already have been read. The caller frees `out->inks`. */
umbra_status umbra_tiff_describe_pixels(umbra_decoder *file, TIFF *tiff, umbra_tiff_pixels *out);

/* tiff_colors.c: converts unpacked pixels into `row`, which is one row high. It may overwrite
 * `unpacked`. */
void umbra_tiff_convert_row(const umbra_tiff_pixels *pixels, void *unpacked,
                            const umbra_pixels *row);

/* tiff_unpack.c: returns whether samples of this type and size are supported. */
bool umbra_tiff_can_unpack(const umbra_tiff_pixels *pixels);

/* `count` samples in a row of decoded data, which start at sample `first` and are `step` apart. */
typedef struct umbra_tiff_run {
    const uint8_t *row;
    size_t first, step, count;
} umbra_tiff_run;

/* Fills one channel of the unpacked pixels at `to`. */
void umbra_tiff_unpack(const umbra_tiff_pixels *pixels, umbra_tiff_run run, uint32_t channel,
                       void *to);

#endif
#endif
