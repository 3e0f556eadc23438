/* From a TIFF's samples to pixels, in two steps. Unpacking picks the samples that are used, and
 * brings them to one of three types. Converting then turns those into RGBA. */
#ifndef UMBRA_CODEC_TIFF_PIXELS_H
#define UMBRA_CODEC_TIFF_PIXELS_H

#include "codec/tiff.h"

#ifdef UMBRA_WITH_TIFF

enum { UMBRA_MOST_TIFF_CHANNELS = 5 }; /* CMYK and alpha */

typedef struct umbra_tiff_pixels {
    /* As libtiff gives them. */
    uint16_t photometric, sample_format, bits, samples_per_pixel;

    /* An unpacked pixel has its colour channels and then alpha, if there is any. Each spans the
     * range of its type, but a palette index stays as it is. */
    uint32_t color_channels, channels;
    uint16_t sources[UMBRA_MOST_TIFF_CHANNELS]; /* the sample that each channel comes from */
    uint32_t depth;                             /* 8 or 16 bits; or 32, which are floats */
    bool is_premultiplied;
    bool may_glow; /* its premultiplied floats are left for umbra_unpremultiply, which keeps light
                      that has no alpha */

    /* What some kinds of colour need to become RGB. */
    uint16_t (*palette)[3];
    float luma[3], black[3], range[3]; /* of YCbCr: the weights of R, G and B, and its coding */
    float to_rgb[3][3];     /* from XYZ, whose white is all ones in Lab, to linear sRGB */
    umbra_conversion *inks; /* for CMYK that the decoder's own conversion cannot take */
} umbra_tiff_pixels;

static inline size_t umbra_tiff_pixel_bytes(const umbra_tiff_pixels *pixels)
{
    return (size_t)pixels->channels * (pixels->depth / 8);
}

/* tiff_tags.c: reads the current directory's tags, and sets the format and the inks of `file`,
 * whose profile must have been read. The caller frees `out->inks`. */
umbra_status umbra_tiff_describe_pixels(umbra_decoder *file, TIFF *tiff, umbra_tiff_pixels *out);

/* tiff_colors.c: converts unpacked pixels into the one row of `row`. It may overwrite them. */
void umbra_tiff_convert_row(const umbra_tiff_pixels *pixels, void *unpacked,
                            const umbra_pixels *row);

/* tiff_unpack.c: whether it can unpack such samples. */
bool umbra_tiff_can_unpack(const umbra_tiff_pixels *pixels);

/* Samples in a row of decoded data: `count` of them, `step` apart, from the one numbered `first`.
 */
typedef struct umbra_tiff_run {
    const uint8_t *row;
    size_t first, step, count;
} umbra_tiff_run;

/* Fills one channel of the unpacked pixels at `to`. */
void umbra_tiff_unpack(const umbra_tiff_pixels *pixels, umbra_tiff_run run, uint32_t channel,
                       void *to);

#endif
#endif
