/* From a file's own colours to the working space, on the host. */
#ifndef UMBRA_CODEC_PROFILE_H
#define UMBRA_CODEC_PROFILE_H

#include "codec/codec.h"
#include "codec/icc.h"
#include "codec/metadata.h"

/* What a file says about its samples. */
typedef struct umbra_coloring {
    umbra_inks inks;
    umbra_text profile;          /* ICC data. One that cannot be used is passed over */
    uint8_t primaries, transfer; /* ITU-T H.273's codes, which come before a profile; or zeros */
    umbra_text original_profile; /* if the codec's library has converted from this to those codes */
    bool is_narrow;              /* with those: black is 16 and white 235, of 255 */
    double brightest_pixel, mastering_peak; /* in nits; 0 if unknown */
    bool is_data;                           /* the samples are no colours, and are left alone */

    umbra_color_space space; /* what all of that amounts to */
} umbra_coloring;

/* Sets `space`, drops a profile that has no effect on the samples, and describes the source in
 * `notes`. */
umbra_status umbra_identify_colors(umbra_coloring *colors, umbra_notes *notes);

/* In nits, from SMPTE ST 2086's description of a mastering display, as PNG and HEIF store it. */
static inline double umbra_read_mastering_peak(umbra_cursor display)
{
    enum { CHROMATICITY_BYTES = 16 };
    umbra_take(&display, CHROMATICITY_BYTES);
    return umbra_take_big(&display, 4) / 1e4;
}

typedef struct umbra_conversion umbra_conversion;

/* With `keeps_signal`, it changes only the format, and CMYK by a plain formula. */
umbra_status umbra_conversion_create(const umbra_coloring *colors, bool keeps_signal,
                                     umbra_format from, umbra_format to, umbra_conversion **out);
void umbra_conversion_free(umbra_conversion *conversion);

/* The two are the same memory if they have the same format. */
void umbra_convert_colors(const umbra_conversion *conversion, const umbra_pixels *from,
                          const umbra_pixels *to);

#endif
