#include <color.glsl>

/// Converts linear light to sRGB, with the exact piecewise curve. The result is not clamped.
/// @param src  A linear image.
/// @gain 1.06
/// @encodes srgb
/// @transfer custom
/// @example photo:to_srgb()
vec4 to_srgb(vec4 src) {
    return vec4(umbra_to_srgb(src.rgb), src.a);
}
