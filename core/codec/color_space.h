/* Colour spaces that a transfer function and a matrix describe. The working space is unclamped
 * sRGB, with reference white at 1. kernels/color/parts/transfer.glsl has the same formulas for the
 * device. */
#ifndef UMBRA_CODEC_COLOR_SPACE_H
#define UMBRA_CODEC_COLOR_SPACE_H

#include "umbra/files.h"

/* The code points of ITU-T H.273. */
enum {
    UMBRA_PRIMARIES_BT709 = 1,
    UMBRA_CODE_UNSPECIFIED = 2,
    UMBRA_PRIMARIES_BT2020 = 9,
    UMBRA_PRIMARIES_P3 = 12
};
enum { UMBRA_CURVE_LINEAR = 8, UMBRA_CURVE_SRGB = 13, UMBRA_CURVE_PQ = 16, UMBRA_CURVE_HLG = 18 };

/* In nits. Reference white is that of ITU-R BT.2408, and HLG is shown on its reference display. */
enum { UMBRA_WHITE_NITS = 203, UMBRA_HLG_NITS = 1000, UMBRA_PQ_NITS = 10000 };

typedef struct umbra_matrix {
    double rows[3][3];
} umbra_matrix;

/* The CIE x and y of red, green, blue and white. */
typedef struct umbra_chromaticities {
    double xy[4][2];
} umbra_chromaticities;

typedef struct umbra_color_space {
    uint8_t primaries, transfer; /* H.273 code points, or 0 where H.273 has none */
    /* The exponent, if the transfer function is a pure power; else 0. */
    double gamma;
    umbra_matrix to_srgb; /* from its linear light to linear sRGB */
    /* Only its ICC profile describes it, and the fields above are those of sRGB. */
    bool needs_profile;
} umbra_color_space;

/* Unknown primaries count as BT.709, or as BT.2020 with PQ or HLG. Unknown transfer functions and
 * those of SDR video count as sRGB, as they do in viewers. */
umbra_color_space umbra_color_space_of(int primaries, int transfer);

static inline umbra_color_space umbra_srgb_space(void)
{
    return umbra_color_space_of(UMBRA_PRIMARIES_BT709, UMBRA_CURVE_SRGB);
}

/* `name` is "srgb", "p3", "adobe", "pq" or "hlg". Returns false for any other. */
bool umbra_color_space_named(const char *name, umbra_color_space *out);

/* Returns which of those names a space has, or NULL. */
const char *umbra_color_space_name(const umbra_color_space *space);

/* Replaces a space by a named one, if the two differ only by the rounding in an ICC profile. */
void umbra_snap_color_space(umbra_color_space *space);

static inline bool umbra_is_hdr(const umbra_color_space *space)
{
    return space->transfer == UMBRA_CURVE_PQ || space->transfer == UMBRA_CURVE_HLG;
}

/* Returns whether its signal is the same as the working space. */
bool umbra_is_srgb(const umbra_color_space *space);

/* Returns whether it may hold colours that lie outside 0..1 in the working space. */
bool umbra_is_wide(const umbra_color_space *space);

/* Returns the highest luminance that its signal can encode, in nits. */
double umbra_nominal_peak(const umbra_color_space *space);

/* Sets the metadata's `profile`, `primaries`, `transfer` and `peak`. The argument `peak` is the
 * luminance that the source states, in nits, or 0. It is only used for PQ. */
void umbra_describe_color_space(const umbra_color_space *space, double peak, umbra_metadata *out);

/* Returns false if the primaries are degenerate. A different white point is adapted by the Bradford
 * transform. */
bool umbra_matrix_to_srgb(const umbra_chromaticities *primaries, umbra_matrix *out);

/* Returns the matrix from linear sRGB to CIE XYZ under D50, which is what ICC profiles use. */
umbra_matrix umbra_srgb_to_d50(void);

umbra_matrix umbra_matrix_product(umbra_matrix left, umbra_matrix right);
umbra_matrix umbra_matrix_inverse(umbra_matrix matrix);
bool umbra_is_identity(umbra_matrix matrix);
bool umbra_is_far_from_identity(umbra_matrix matrix);
void umbra_matrix_apply(const umbra_matrix *matrix, float rgb[3]);

/* sRGB's transfer function and its inverse. */
float umbra_srgb_to_linear(float value);
float umbra_linear_to_srgb(float light);

/* Converts one sample of a signal to linear light. For HLG that is scene light, from 0 to 1. */
double umbra_decode_sample(const umbra_color_space *space, double value);

/* Converts three samples from umbra_decode_sample to the working space. */
void umbra_light_to_working(const umbra_color_space *space, float rgb[3]);

/* Converts from the working space to the space's signal. `from_srgb` is the inverse of
 * `space->to_srgb`. */
void umbra_working_to_signal(const umbra_color_space *space, const umbra_matrix *from_srgb,
                             float rgb[3]);

#endif
