/* Converting a file's own colours to the working space, on the CPU. */
#ifndef UMBRA_CODEC_PROFILE_H
#define UMBRA_CODEC_PROFILE_H

#include "codec/codec.h"
#include "codec/icc.h"
#include "codec/metadata.h"

/* What a file says about its samples. */
typedef struct umbra_color_info {
    umbra_color_model model;
    umbra_text profile; /* ICC data; a profile that cannot be used is ignored */
    /* ITU-T H.273 code points, which take priority over a profile; or zeros. */
    uint8_t primaries, transfer;
    /* The file's own profile, if the codec's library has already converted the pixels to those code
     * points. */
    umbra_text original_profile;
    bool is_limited_range; /* limited range: black is 16 and white is 235, out of 255 */
    double brightest_pixel, mastering_peak; /* in nits; 0 if unknown */
    bool is_data;                           /* the samples are not colours, and are not converted */

    umbra_color_space space; /* the space that all of the above describe */
} umbra_color_info;

/* Sets `colors->space`, drops a profile that has no effect on the samples, and describes the
 * source's colour space in `notes`. */
umbra_status umbra_identify_colors(umbra_color_info *colors, umbra_notes *notes);

/* Returns the peak luminance in nits from an SMPTE ST 2086 mastering display record, as PNG and
 * HEIF store it. */
static inline double umbra_read_mastering_peak(umbra_cursor display)
{
    enum { CHROMATICITY_BYTES = 16 };
    umbra_take(&display, CHROMATICITY_BYTES);
    return umbra_take_big(&display, 4) / 1e4;
}

typedef struct umbra_conversion umbra_conversion;

/* With `keeps_signal`, the conversion only changes the pixel format, and converts CMYK by a simple
 * formula. */
umbra_status umbra_conversion_create(const umbra_color_info *colors, bool keeps_signal,
                                     umbra_format from, umbra_format to, umbra_conversion **out);
void umbra_conversion_free(umbra_conversion *conversion);

/* If `from` and `to` have the same format, they must be the same memory. */
void umbra_convert_colors(const umbra_conversion *conversion, const umbra_pixels *from,
                          const umbra_pixels *to);

#endif
