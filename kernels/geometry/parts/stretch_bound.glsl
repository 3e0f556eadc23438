#include "stretch.glsl"

/// The edge that is nearest in the source need not be the nearest once it is stretched, as beside a box's corner.
/// These probes went as far as the estimate along the squeezed axis. One that crossed an edge shows how near that is.
/// @distance
float stretch_bound(float field, float before, float after, vec4 position, float least) {
    float overshoot = field < 0.0 ? max(before, after) : -min(before, after);
    float bound = max(probe_length(field / least, position) - overshoot, 0.0) * least;
    return overshoot > 0.0 ? clamp(field, -bound, bound) : field;
}
