/* The colour space that a save writes: its options `profile`, `convert` and `peak`, and what those
 * resolve to. */
#ifndef UMBRA_CODEC_COLOR_TARGET_H
#define UMBRA_CODEC_COLOR_TARGET_H

#include "codec/icc.h"
#include "codec/stream.h"

#include <math.h>

/* Zero is the default. */
typedef struct umbra_color_target {
    char *profile;     /* the option, or NULL */
    bool keeps_values; /* convert = false */
    double peak;       /* the option, in nits, or 0 */

    bool is_settled; /* the rest is set */
    umbra_color_space space;
    umbra_matrix from_srgb;
    umbra_text icc;                 /* to embed; empty for plain sRGB and for HDR */
    umbra_icc_transform *transform; /* if the space needs its profile */

    bool is_applied;     /* the pixels that reach the encoder are the signal already */
    double content_peak; /* for an HDR file to state, in nits; 0 if unknown */
} umbra_color_target;

bool umbra_is_color_option(const char *name);
umbra_status umbra_read_color_option(const umbra_arg *arg, umbra_color_target *target);
void umbra_color_target_free(umbra_color_target *target);

bool umbra_profile_is_path(const umbra_color_target *target);

/* Where a profile's file is read from. Close `out` even after a failure. */
typedef umbra_status (*umbra_stream_opener)(void *user, const char *path, umbra_stream *out);

/* Resolves `profile`, or `usual` if that was not given. "keep" means that of `source`, which may be
 * NULL. It does nothing the second time. */
umbra_status umbra_color_target_settle(umbra_color_target *target, const char *usual,
                                       const umbra_metadata *source, umbra_stream_opener open,
                                       void *user);

/* Whether a file must say what its colours are. */
static inline bool umbra_needs_color_tag(const umbra_color_target *target)
{
    return target->icc.length || umbra_is_hdr(&target->space);
}

/* Whether the encoder takes the working space, in floats, and converts it itself. */
static inline bool umbra_converts_on_host(const umbra_color_target *target)
{
    return target->is_settled && !target->is_applied && !umbra_is_srgb(&target->space);
}

/* The peak that a PQ file should state, in whole nits; 0 if there is none. */
static inline uint16_t umbra_stated_peak(const umbra_color_target *target)
{
    return target->space.transfer == UMBRA_CURVE_PQ ? (uint16_t)lround(target->content_peak) : 0;
}

/* Takes a colour from the working space to the target's signal. */
void umbra_convert_to_target(const umbra_color_target *target, float rgba[4]);

#endif
