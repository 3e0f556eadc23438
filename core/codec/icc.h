/* ICC profiles, through lcms2: identifying a profile's colour space, converting with a profile, and
 * writing one. */
#ifndef UMBRA_CODEC_ICC_H
#define UMBRA_CODEC_ICC_H

#include "base/text.h"
#include "codec/color_space.h"

/* What the four samples of a stored pixel are. */
typedef enum umbra_color_model {
    UMBRA_MODEL_RGBA,
    UMBRA_MODEL_GREY, /* grey three times, and alpha */
    UMBRA_MODEL_CMYK,
    UMBRA_MODEL_INVERTED_CMYK
} umbra_color_model;

static inline bool umbra_is_cmyk(umbra_color_model model)
{
    return model == UMBRA_MODEL_CMYK || model == UMBRA_MODEL_INVERTED_CMYK;
}

enum { UMBRA_ICC_NAME_BYTES = 128 };

typedef struct umbra_icc_facts {
    bool is_usable;
    umbra_color_model model; /* RGBA, GREY or CMYK */
    umbra_color_space space;
    char name[UMBRA_ICC_NAME_BYTES]; /* printable ASCII; may be empty */
} umbra_icc_facts;

/* A profile that cannot be read is not an error. `out->is_usable` is then false. */
umbra_status umbra_icc_identify(const umbra_text *profile, umbra_icc_facts *out);

/* Writes a profile for an SDR space that a formula describes. */
umbra_status umbra_icc_write(const umbra_color_space *space, umbra_text *out);

/* Converts between a profile's colours and sRGB, with the relative colorimetric intent and black
 * point compensation. Any number of threads may use one transform at once. */
typedef struct umbra_icc_transform umbra_icc_transform;

typedef enum umbra_icc_direction { UMBRA_ICC_TO_SRGB, UMBRA_ICC_FROM_SRGB } umbra_icc_direction;

/* `*out` is NULL if the profile cannot be used in that direction. */
umbra_status umbra_icc_transform_create(const umbra_text *profile, umbra_icc_direction direction,
                                        umbra_format format, umbra_icc_transform **out);
void umbra_icc_transform_free(umbra_icc_transform *transform);

/* Converts pixels of four samples in place, and leaves alpha unchanged. CMYK floats are
 * percentages. */
void umbra_icc_transform_apply(const umbra_icc_transform *transform, void *pixels, uint32_t count);

#endif
