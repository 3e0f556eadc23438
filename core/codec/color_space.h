/* Colour spaces that a formula describes: a transfer function and a matrix. The working space is
 * sRGB, not clamped, with reference white at 1. kernels/color/parts/transfer.glsl has the same
 * formulas for the device. */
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
    uint8_t primaries, transfer; /* H.273's codes, or 0 for what it has no code for */
    double gamma;                /* if the transfer function is a pure power; else 0 */
    umbra_matrix to_srgb;        /* from its linear light to that of sRGB */
    bool needs_profile;          /* no formula describes it, so the fields above are sRGB's */
} umbra_color_space;

/* Unknown primaries count as BT.709's, or as BT.2020's under PQ and HLG. Unknown curves and those
 * of SDR video count as sRGB's, as they do in viewers. */
umbra_color_space umbra_color_space_of(int primaries, int transfer);

static inline umbra_color_space umbra_srgb_space(void)
{
    return umbra_color_space_of(UMBRA_PRIMARIES_BT709, UMBRA_CURVE_SRGB);
}

/* "srgb", "p3", "adobe", "pq" or "hlg". False for any other name. */
bool umbra_color_space_named(const char *name, umbra_color_space *out);

/* The one of those names that a space goes by, or NULL. */
const char *umbra_color_space_name(const umbra_color_space *space);

/* Replaces a space by the named one that it equals, within the rounding of an ICC profile. */
void umbra_snap_color_space(umbra_color_space *space);

static inline bool umbra_is_hdr(const umbra_color_space *space)
{
    return space->transfer == UMBRA_CURVE_PQ || space->transfer == UMBRA_CURVE_HLG;
}

/* Whether its signal is the working space's. */
bool umbra_is_srgb(const umbra_color_space *space);

/* Whether it may hold colours that lie outside 0..1 in the working space. */
bool umbra_is_wide(const umbra_color_space *space);

/* The brightest that its signal can be, in nits. */
double umbra_nominal_peak(const umbra_color_space *space);

/* Sets `profile`, `primaries`, `transfer` and `peak`. `peak` is the brightest that the source says
 * it is, or 0. Only PQ has a use for it. */
void umbra_describe_color_space(const umbra_color_space *space, double peak, umbra_metadata *out);

/* Primaries that are degenerate give false. Another white is adapted by the Bradford transform. */
bool umbra_matrix_to_srgb(const umbra_chromaticities *primaries, umbra_matrix *out);

/* Between linear sRGB and CIE XYZ under D50, as ICC profiles have it. */
umbra_matrix umbra_srgb_to_d50(void);

umbra_matrix umbra_matrix_product(umbra_matrix left, umbra_matrix right);
umbra_matrix umbra_matrix_inverse(umbra_matrix matrix);
bool umbra_is_identity(umbra_matrix matrix);
bool umbra_is_far_from_identity(umbra_matrix matrix);
void umbra_matrix_apply(const umbra_matrix *matrix, float rgb[3]);

/* sRGB's transfer function, each way. */
float umbra_srgb_to_linear(float value);
float umbra_linear_to_srgb(float light);

/* One sample of a signal as linear light. That of HLG is the scene's, from 0 to 1. */
double umbra_decode_sample(const umbra_color_space *space, double value);

/* Takes three samples that umbra_decode_sample gave into the working space. */
void umbra_light_to_working(const umbra_color_space *space, float rgb[3]);

/* The whole way back. `from_srgb` is the inverse of the space's matrix. */
void umbra_working_to_signal(const umbra_color_space *space, const umbra_matrix *from_srgb,
                             float rgb[3]);

#endif
