#include <color.glsl>

/// Multiplies the light of an sRGB image by 2 ^ stops. For a linear image, use `brightness`.
/// @param src    The image to change.
/// @param stops  = 0 in [-64, 64]  Each stop doubles the light, and a negative one halves it.
/// @example photo:exposure(1)
vec4 exposure(vec4 src, float stops) {
    return vec4(umbra_to_srgb(umbra_to_linear(src.rgb) * exp2(min(stops, 64.0))), src.a);
}
