/* From a file's own colours to sRGB, and from that to Display P3. */
#ifndef UMBRA_CODEC_PROFILE_H
#define UMBRA_CODEC_PROFILE_H

#include "codec/codec.h"

/* What the four samples of a stored pixel are. */
typedef enum umbra_inks {
    UMBRA_INKS_RGBA,
    UMBRA_INKS_GREY, /* three times over, and alpha */
    UMBRA_INKS_CMYK,
    UMBRA_INKS_INVERTED_CMYK
} umbra_inks;

typedef struct umbra_coloring {
    umbra_inks inks;
    umbra_text profile;          /* ICC data. One that cannot be used is passed over */
    uint8_t primaries, transfer; /* ITU-T H.273's codes, which come before a profile; or zeros */
    bool is_narrow;              /* with those: black is 16 and white 235, of 255 */
} umbra_coloring;

typedef struct umbra_conversion umbra_conversion;

umbra_status umbra_conversion_create(const umbra_coloring *colors, bool ignores_tags,
                                     umbra_format from, umbra_format to, umbra_conversion **out);
void umbra_conversion_free(umbra_conversion *conversion);

/* The two are the same memory if they have the same format. */
void umbra_convert_colors(const umbra_conversion *conversion, const umbra_pixels *from,
                          const umbra_pixels *to);

/* sRGB's transfer function, each way. */
float umbra_srgb_to_linear(float value);
float umbra_linear_to_srgb(float light);

/* Takes sRGB values of any size or sign. */
void umbra_srgb_to_p3(float rgb[3]);
umbra_status umbra_write_p3_profile(umbra_text *out);

#endif
