#include "guided.glsl"

/// Replaces one channel of `so_far` by the mean of the windows' fits.
/// @param which  of [r, g, b, a]
vec4 guided_apply(vec4 so_far, vec4 guide, bool is_grey, vec4 means, vec4 fits, int which) {
    return follow_fits(so_far, guide, is_grey, means.w, fits, which);
}
