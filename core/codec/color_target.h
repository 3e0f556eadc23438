/* The colour space that a save writes: the options `profile`, `convert` and `peak`, and what they
 * resolve to. */
#ifndef UMBRA_CODEC_COLOR_TARGET_H
#define UMBRA_CODEC_COLOR_TARGET_H

#include "codec/icc.h"
#include "codec/stream.h"

#include <math.h>

/* A zeroed struct has the default options. */
typedef struct umbra_color_target {
    char *profile;     /* the option, or NULL */
    bool keeps_values; /* the option `convert` is false */
    double peak;       /* the option, in nits, or 0 */

    bool is_resolved; /* the fields below have been set */
    umbra_color_space space;
    umbra_matrix from_srgb;
    umbra_text icc;                 /* the profile to embed; empty for plain sRGB and for HDR */
    umbra_icc_transform *transform; /* only if `space.needs_profile` */

    bool is_applied;     /* the pixels that reach the encoder are already converted */
    double content_peak; /* the peak to write in an HDR file, in nits; 0 if unknown */
} umbra_color_target;

bool umbra_is_color_option(const char *name);
umbra_status umbra_read_color_option(const umbra_arg *arg, umbra_color_target *target);
void umbra_color_target_free(umbra_color_target *target);

bool umbra_profile_is_path(const umbra_color_target *target);

/* Opens a profile's file. Close `out` even after a failure. */
typedef umbra_status (*umbra_stream_opener)(void *user, const char *path, umbra_stream *out);

/* Resolves the option `profile`, whose default is `usual`. "keep" means the profile of `source`,
 * which may be NULL. Later calls do nothing. */
umbra_status umbra_color_target_resolve(umbra_color_target *target, const char *usual,
                                        const umbra_metadata *source, umbra_stream_opener open,
                                        void *user);

/* Returns whether the file must be tagged with its colour space. */
static inline bool umbra_needs_color_tag(const umbra_color_target *target)
{
    return target->icc.length || umbra_is_hdr(&target->space);
}

/* Returns whether the encoder gets floats in the working space, and converts them on the CPU. */
static inline bool umbra_converts_on_host(const umbra_color_target *target)
{
    return target->is_resolved && !target->is_applied && !umbra_is_srgb(&target->space);
}

/* Returns the peak to write in a PQ file, in whole nits, or 0 if there is none. */
static inline uint16_t umbra_stated_peak(const umbra_color_target *target)
{
    return target->space.transfer == UMBRA_CURVE_PQ ? (uint16_t)lround(target->content_peak) : 0;
}

/* Converts a colour from the working space to the target's signal. */
void umbra_convert_to_target(const umbra_color_target *target, float rgba[4]);

#endif
