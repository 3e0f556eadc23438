/* What is known of a value before it runs. */
#ifndef UMBRA_GRAPH_TYPE_H
#define UMBRA_GRAPH_TYPE_H

#include "base/signature.h"

/* What a value's numbers stand for. */
typedef enum umbra_meaning {
    UMBRA_COLOR, /* a colour, or a grey level if it has one channel */
    UMBRA_DATA,  /* such as Lab, degrees or vectors, which must not be clamped to 0..1 */
    UMBRA_MASK,  /* coverage, for which 8 bits are enough */
    UMBRA_DISTANCE,
    UMBRA_COLOR_TABLE
} umbra_meaning;

/* Bits for the sample types, other than bytes, of the stored images that a value is computed
 * from. */
enum {
    UMBRA_HOLDS_SHORTS = 1,
    UMBRA_HOLDS_HALVES = 2,
    UMBRA_HOLDS_FLOATS = 4,
    /* Integer samples from a wide-gamut or HDR source. They need floats in the working colour
     * space, but can be saved at the source's bit depth without loss. */
    UMBRA_HOLDS_WIDE_COLOR = 8,
    /* Floats that may hold light with no alpha, as lower/light.h describes. */
    UMBRA_HOLDS_LIGHT = 16
};

/* The kind of source that a value's colour came from. */
typedef enum umbra_origin {
    UMBRA_NO_ORIGIN,    /* it is generated, or is data */
    UMBRA_FROM_DISPLAY, /* an SDR file or video: the value is sRGB-encoded */
    UMBRA_FROM_HDR,     /* PQ or HLG: the value is sRGB-encoded, and goes past 1 */
    UMBRA_FROM_LINEAR,  /* an OpenEXR or a Radiance file: the value is linear light */
    UMBRA_FROM_SIGNAL   /* the stored samples of any source, which were not converted */
} umbra_origin;

/* What a save needs to know to choose its colour conversion. */
typedef struct umbra_colorimetry {
    uint8_t origin; /* umbra_origin */
    /* A kernel has changed the transfer function, so saving leaves the conversion to the script. */
    bool is_custom;
    uint16_t peak; /* an HDR source's peak luminance, in nits */
} umbra_colorimetry;

typedef struct umbra_type {
    /* Its extent, layout and channels. An unsized value is 0 x 0, and takes the size of each pass
     * that reads it. Inside a chain the format is always one of 32-bit floats. */
    umbra_image_shape shape;
    bool is_constant;     /* it is unsized and the same everywhere, as a statistic is */
    bool refuses_volumes; /* it is unsized, and cannot be evaluated in a volume or a cube map */
    bool is_bytes;        /* each channel is one of the 256 levels of 0..1 */
    uint8_t meaning;      /* umbra_meaning */
    uint8_t encoding;     /* umbra_encoding_change, by the last kernel that declared one */
    uint8_t precision;    /* UMBRA_HOLDS_ bits */
    umbra_colorimetry colorimetry;
    umbra_interval range; /* bounds every channel, except an alpha that means opacity */
} umbra_type;

/* The type of an image in memory that may hold anything. */
umbra_type umbra_stored_type(umbra_image_shape shape);

/* The type of an image in memory, once a value of type `written` has replaced its pixels. */
umbra_type umbra_written_type(umbra_image_shape shape, const umbra_type *written);

/* The type of a value that has pixels from both `a` and `b`. It has no size. */
umbra_type umbra_common_type(const umbra_type *a, const umbra_type *b);

/* The colorimetry of a picture that is made by laying `other` over `base`, or mixing it in. */
umbra_colorimetry umbra_common_colorimetry(umbra_colorimetry base, umbra_colorimetry other);

/* The colorimetry of a value once nothing in it is brighter than reference white. */
umbra_colorimetry umbra_without_highlights(umbra_colorimetry colorimetry);

/* Whether all of the type's values lie in 0..1. */
bool umbra_is_unit(const umbra_type *type);

/* Whether the value's range or meaning needs a float format, regardless of its inputs'
 * precision. */
bool umbra_needs_floats(const umbra_type *type);

/* The smallest format that stores a value of this type without loss. */
umbra_format umbra_lossless_format(const umbra_type *type);

#endif
