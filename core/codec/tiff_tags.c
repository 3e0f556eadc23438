/* What a TIFF's tags say about its samples: which of them are colour and alpha, and what they mean.
 */
#include "codec/tiff_pixels.h"

#ifdef UMBRA_WITH_TIFF

#include "base/array.h"

#include <lcms2.h>
#include <string.h>

/* Asks libtiff for the kind of samples that is easiest to convert, where it has a choice. */
static void read_sample_tags(TIFF *tiff, umbra_tiff_pixels *out)
{
    uint16_t compression, planes;
    umbra_libtiff.TIFFGetFieldDefaulted(tiff, TIFFTAG_COMPRESSION, &compression);
    umbra_libtiff.TIFFGetFieldDefaulted(tiff, TIFFTAG_PLANARCONFIG, &planes);
    umbra_libtiff.TIFFGetFieldDefaulted(tiff, TIFFTAG_SAMPLESPERPIXEL, &out->samples_per_pixel);
    bool is_fax = compression >= COMPRESSION_CCITTRLE && compression <= COMPRESSION_CCITTFAX4;
    if (!umbra_libtiff.TIFFGetField(tiff, TIFFTAG_PHOTOMETRIC, &out->photometric))
        out->photometric = out->samples_per_pixel >= 3 ? PHOTOMETRIC_RGB
                           : is_fax                    ? PHOTOMETRIC_MINISWHITE
                                                       : PHOTOMETRIC_MINISBLACK;
    if (out->photometric == PHOTOMETRIC_YCBCR && compression == COMPRESSION_JPEG &&
        planes == PLANARCONFIG_CONTIG &&
        umbra_libtiff.TIFFSetField(tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB))
        out->photometric = PHOTOMETRIC_RGB;
    if (compression == COMPRESSION_SGILOG || compression == COMPRESSION_SGILOG24)
        umbra_libtiff.TIFFSetField(tiff, TIFFTAG_SGILOGDATAFMT, SGILOGDATAFMT_FLOAT);
    umbra_libtiff.TIFFGetFieldDefaulted(tiff, TIFFTAG_BITSPERSAMPLE, &out->bits);
    umbra_libtiff.TIFFGetFieldDefaulted(tiff, TIFFTAG_SAMPLEFORMAT, &out->sample_format);
    bool is_integer_lab =
        out->photometric == PHOTOMETRIC_CIELAB && out->sample_format == SAMPLEFORMAT_INT;
    if (out->sample_format == SAMPLEFORMAT_VOID || is_integer_lab ||
        out->photometric == PHOTOMETRIC_PALETTE)
        out->sample_format = SAMPLEFORMAT_UINT;
    out->depth = out->sample_format != SAMPLEFORMAT_UINT || out->bits > 16 ? 32
                 : out->bits > 8                                           ? 16
                                                                           : 8;
}

static umbra_status count_color_channels(TIFF *tiff, umbra_tiff_pixels *out)
{
    uint16_t ink_set = INKSET_CMYK;
    switch (out->photometric) {
    case PHOTOMETRIC_MASK:
    case PHOTOMETRIC_LOGL: out->photometric = PHOTOMETRIC_MINISBLACK; /* fall through */
    case PHOTOMETRIC_MINISWHITE:
    case PHOTOMETRIC_MINISBLACK:
    case PHOTOMETRIC_PALETTE: out->color_channels = 1; break;
    case PHOTOMETRIC_CIELAB:
    case PHOTOMETRIC_ICCLAB: out->color_channels = out->samples_per_pixel < 3 ? 1 : 3; break;
    case PHOTOMETRIC_YCBCR:
    case PHOTOMETRIC_RGB:
        if (out->samples_per_pixel < 3)
            out->photometric = PHOTOMETRIC_MINISBLACK;
        out->color_channels = out->samples_per_pixel < 3 ? 1 : 3;
        break;
    case PHOTOMETRIC_LOGLUV: out->color_channels = 3; break;
    case PHOTOMETRIC_SEPARATED:
        umbra_libtiff.TIFFGetField(tiff, TIFFTAG_INKSET, &ink_set);
        if (ink_set != INKSET_CMYK || out->samples_per_pixel < 4)
            return UMBRA_UNSUPPORTED("a TIFF of inks other than CMYK is not supported");
        out->color_channels = 4;
        break;
    default:
        return UMBRA_UNSUPPORTED("a TIFF of photometric interpretation %d is not supported",
                                 out->photometric);
    }
    return out->color_channels <= out->samples_per_pixel
               ? UMBRA_OK
               : UMBRA_BAD_FILE("the TIFF has too few samples for its colours");
}

/* Returns the index of the alpha sample, or 0 if there is none. ExtraSamples describes the last
 * samples of a pixel. */
static uint32_t find_alpha(TIFF *tiff, umbra_tiff_pixels *out)
{
    uint16_t count, *marks;
    if (!umbra_libtiff.TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &marks))
        return out->color_channels == 3 && out->samples_per_pixel == 4 ? 3 : 0;
    for (uint32_t i = 0; i < count && count <= out->samples_per_pixel; i++) {
        uint32_t sample = out->samples_per_pixel - count + i;
        if (sample >= out->color_channels && marks[i] != EXTRASAMPLE_UNSPECIFIED) {
            out->is_premultiplied = marks[i] == EXTRASAMPLE_ASSOCALPHA;
            return sample;
        }
    }
    return 0;
}

static void choose_channels(TIFF *tiff, umbra_tiff_pixels *out)
{
    uint32_t alpha = find_alpha(tiff, out);
    /* Scientific and map files mark any number of bands as grey. The first three become RGB. */
    if (out->photometric == PHOTOMETRIC_MINISBLACK &&
        (alpha ? alpha : out->samples_per_pixel) >= 3) {
        out->photometric = PHOTOMETRIC_RGB;
        out->color_channels = 3;
    }
    for (; out->channels < out->color_channels; out->channels++)
        out->sources[out->channels] = (uint16_t)out->channels;
    if (alpha)
        out->sources[out->channels++] = (uint16_t)alpha;
}

/* Palette entries have 16 bits, but most writers have only 8-bit values, and store v * 257, v * 256
 * or just v. */
static umbra_status read_palette(umbra_decoder *file, TIFF *tiff, umbra_tiff_pixels *out)
{
    uint16_t *map[3];
    if (out->bits > 16 ||
        !umbra_libtiff.TIFFGetField(tiff, TIFFTAG_COLORMAP, &map[0], &map[1], &map[2]))
        return UMBRA_BAD_FILE("the TIFF's palette is missing");
    size_t count = (size_t)1 << out->bits;
    out->palette = umbra_arena_take(&file->notes.arena, count * sizeof *out->palette);
    if (!out->palette)
        return UMBRA_NO_MEMORY();
    bool is_low = true, is_high = true;
    for (size_t i = 0; i < 3 * count; i++) {
        uint16_t value = map[i % 3][i / 3];
        is_low &= value < 256;
        is_high &= value % 257 == 0 || value % 256 == 0;
    }
    for (size_t i = 0; i < 3 * count; i++) {
        uint16_t value = map[i % 3][i / 3];
        out->palette[i / 3][i % 3] = (uint16_t)(is_low    ? value * 257
                                                : is_high ? (value >> 8) * 257
                                                          : value);
    }
    if (!is_low && !is_high)
        file->stored.format = UMBRA_RGBA16;
    return UMBRA_OK;
}

/* ReferenceBlackWhite gives the codes of black and white for luma, and those of zero and of the
 * largest value for each chroma channel. */
static umbra_status read_ycbcr_coding(TIFF *tiff, umbra_tiff_pixels *out)
{
    if (out->depth == 32)
        return UMBRA_UNSUPPORTED("a YCbCr TIFF must have unsigned samples of at most 16 bits");
    float white = (float)((1u << out->bits) - 1), middle = (white + 1) / 2;
    float full_range[] = {0, white, middle, white, middle, white}, *codes = full_range, *luma;
    umbra_libtiff.TIFFGetField(tiff, TIFFTAG_REFERENCEBLACKWHITE, &codes);
    umbra_libtiff.TIFFGetFieldDefaulted(tiff, TIFFTAG_YCBCRCOEFFICIENTS, &luma);
    for (size_t i = 0; i < 3; i++) {
        out->luma[i] = luma[i];
        out->black[i] = codes[2 * i] / white;
        out->range[i] = (codes[2 * i + 1] - codes[2 * i]) / (i ? middle - 1 : white);
    }
    return UMBRA_OK;
}

/* Lab is relative to a white, which the file may name. If it does not, that is D50 for Photoshop
 * and for files with an ICC profile, and D65 for the rest, as ImageMagick and libvips write them.
 */
static cmsCIEXYZ lab_white(const umbra_decoder *file, TIFF *tiff, const umbra_tiff_pixels *pixels)
{
    float *named;
    uint32_t length;
    void *resources;
    cmsCIExyY white = {0.3127, 0.329, 1};
    if (umbra_libtiff.TIFFGetField(tiff, TIFFTAG_WHITEPOINT, &named) && named[1] > 0)
        white = (cmsCIExyY){named[0], named[1], 1};
    else if (pixels->photometric == PHOTOMETRIC_ICCLAB || file->colors.profile.length ||
             umbra_libtiff.TIFFGetField(tiff, TIFFTAG_PHOTOSHOP, &length, &resources))
        white = *cmsD50_xyY();
    cmsCIEXYZ result;
    cmsxyY2XYZ(&result, &white);
    return result;
}

/* Builds the matrix column by column: each axis of XYZ is scaled by `scale`, adapted from `white`
 * to sRGB's white, and converted to sRGB. */
static void set_rgb_matrix(cmsCIEXYZ white, cmsCIEXYZ scale, umbra_tiff_pixels *out)
{
    static const cmsCIEXYZ d65 = {0.3127 / 0.329, 1, 0.3583 / 0.329};
    static const double srgb[3][3] = {{3.2409699, -1.5373832, -0.4986108},
                                      {-0.9692436, 1.8759675, 0.0415551},
                                      {0.0556301, -0.2039770, 1.0569715}};
    const cmsCIEXYZ axes[] = {{scale.X, 0, 0}, {0, scale.Y, 0}, {0, 0, scale.Z}};
    for (size_t column = 0; column < 3; column++) {
        cmsCIEXYZ axis = axes[column];
        cmsAdaptToIlluminant(&axis, &white, &d65, &axes[column]);
        for (size_t row = 0; row < 3; row++)
            out->to_rgb[row][column] =
                (float)(srgb[row][0] * axis.X + srgb[row][1] * axis.Y + srgb[row][2] * axis.Z);
    }
}

/* For colours that this codec converts to sRGB itself. It gives floats if the caller may want the
 * colours outside sRGB. */
static void give_srgb(umbra_decoder *file)
{
    umbra_text_free(&file->colors.profile);
    file->format = file->stored.format;
    file->is_converted = file->options.format || file->keeps_gamut;
    if (file->is_converted)
        file->stored.format = UMBRA_RGBA32F;
}

static umbra_status prepare_lab(umbra_decoder *file, TIFF *tiff, umbra_tiff_pixels *out)
{
    if (out->sample_format == SAMPLEFORMAT_UINT && out->bits != 8 && out->bits != 16)
        return UMBRA_UNSUPPORTED("a Lab TIFF of %d bits is not supported", out->bits);
    cmsCIEXYZ white = lab_white(file, tiff, out);
    set_rgb_matrix(white, white, out);
    give_srgb(file);
    return UMBRA_OK;
}

/* The decoder's own conversion takes four integer samples, so it cannot handle CMYK with alpha or
 * floats. */
static umbra_status prepare_cmyk(umbra_decoder *file, umbra_tiff_pixels *out)
{
    file->colors.model = UMBRA_MODEL_CMYK;
    if (out->channels == 4 && out->depth < 32)
        return UMBRA_OK;
    UMBRA_TRY(umbra_identify_colors(&file->colors, &file->notes));
    UMBRA_TRY(umbra_conversion_create(&file->colors, file->options.ignore_icc, UMBRA_RGBA16,
                                      UMBRA_RGBA32F, &out->inks));
    file->colors.model = UMBRA_MODEL_RGBA;
    give_srgb(file);
    return UMBRA_OK;
}

static umbra_format natural_format(const umbra_decoder *file, const umbra_tiff_pixels *pixels)
{
    if (pixels->sample_format == SAMPLEFORMAT_IEEEFP)
        return pixels->bits == 16 ? UMBRA_RGBA16F : UMBRA_RGBA32F;
    /* With a profile the file is a picture and not data. Profiles are not applied to floats, so its
     * deep integers become 16-bit ones. */
    bool is_deep_picture = pixels->sample_format == SAMPLEFORMAT_UINT &&
                           file->colors.profile.length && !file->options.ignore_icc;
    return pixels->depth == 8                       ? UMBRA_RGBA8
           : pixels->depth == 16 || is_deep_picture ? UMBRA_RGBA16
                                                    : UMBRA_RGBA32F;
}

umbra_status umbra_tiff_describe_pixels(umbra_decoder *file, TIFF *tiff, umbra_tiff_pixels *out)
{
    read_sample_tags(tiff, out);
    if (!umbra_tiff_can_unpack(out))
        return out->sample_format >= SAMPLEFORMAT_COMPLEXINT
                   ? UMBRA_UNSUPPORTED("a TIFF of complex numbers is not supported")
                   : UMBRA_UNSUPPORTED(
                         "a TIFF with %d-bit samples of this sample format is not supported",
                         out->bits);
    UMBRA_TRY(count_color_channels(tiff, out));
    choose_channels(tiff, out);
    file->stored.format = natural_format(file, out);
    if (out->is_premultiplied && out->sample_format == SAMPLEFORMAT_IEEEFP &&
        (out->photometric == PHOTOMETRIC_RGB || out->photometric == PHOTOMETRIC_MINISBLACK)) {
        /* The floats are left to umbra_unpremultiply, which keeps light where alpha is 0. */
        out->is_premultiplied = false;
        out->has_premultiplied_floats = true;
        file->stored.format = UMBRA_RGBA32F;
        file->notes.values.was_widened = out->bits == 16;
    }
    file->notes.values.lacks_alpha = out->channels == out->color_channels;
    const cmsCIEXYZ ones = {1, 1, 1};
    switch (out->photometric) {
    case PHOTOMETRIC_MINISWHITE:
    case PHOTOMETRIC_MINISBLACK: file->colors.model = UMBRA_MODEL_GREY; return UMBRA_OK;
    case PHOTOMETRIC_PALETTE: return read_palette(file, tiff, out);
    case PHOTOMETRIC_SEPARATED: return prepare_cmyk(file, out);
    case PHOTOMETRIC_YCBCR: return read_ycbcr_coding(tiff, out);
    case PHOTOMETRIC_CIELAB:
    case PHOTOMETRIC_ICCLAB: return prepare_lab(file, tiff, out);
    case PHOTOMETRIC_LOGLUV: set_rgb_matrix(ones, ones, out); return UMBRA_OK;
    default: return UMBRA_OK;
    }
}

#endif
