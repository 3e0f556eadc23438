#include "parts/angle.glsl"

/// The cosine of each channel.
/// @param src  Angles, in degrees.
/// @componentwise
/// @range [-1, 1]
/// @example (photo * 540):cos() / 2 + 0.5
vec4 cos_(vec4 src) {
    return vec4(transpose(headings(src.rgb))[0], src.a);
}
