#include "parts/angle.glsl"

/// The sine of each channel.
/// @param src  Angles, in degrees.
/// @componentwise
/// @range [-1, 1]
/// @example (photo * 540):sin() / 2 + 0.5
vec4 sin_(vec4 src) {
    return vec4(transpose(headings(src.rgb))[1], src.a);
}
