#include <color.glsl>

/// From sRGB to linear light, by the piecewise curve. It does not clamp.
/// @param src  An sRGB image.
/// @gain 2.4
/// @encodes linear
/// @transfer custom
/// @example photo:to_linear()
vec4 to_linear(vec4 src) {
    return vec4(umbra_to_linear(src.rgb), src.a);
}
