#include <color.glsl>

/// From linear light to sRGB, by the piecewise curve. It does not clamp.
/// @param src  A linear image.
/// @gain 1.06
/// @encodes srgb
/// @transfer custom
/// @example photo:to_srgb()
vec4 to_srgb(vec4 src) {
    return vec4(umbra_to_srgb(src.rgb), src.a);
}
