#include "stretch.glsl"

/// Estimates a distance after an uneven scale, as the field divided by the length of its gradient in the result. The
/// probes `before` and `after` give the slope along the axis that is scaled by `least`. The source's gradient has
/// length 1, which gives the slope along the other axis. Using the steeper probe towards the edge keeps corners sharp.
/// @distance
float stretch_distance(float field, float before, float after, vec4 position, float least, float most) {
    float descent = field < 0.0 ? max(before, after) - field : field - min(before, after);
    float slope = descent > 0.0 ? min(descent / probe_length(field, position), 1.0) : 0.0;
    return field * least / length(vec2(slope, sqrt(1.0 - slope * slope) * least / most));
}
