#include <color.glsl>

/// Converts sRGB to linear light, with the exact piecewise curve. The result is not clamped.
/// @param src  An sRGB image.
/// @gain 2.4
/// @encodes linear
/// @transfer custom
/// @example photo:to_linear()
vec4 to_linear(vec4 src) {
    return vec4(umbra_to_linear(src.rgb), src.a);
}
