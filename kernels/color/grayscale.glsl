#include <color.glsl>

/// Replaces each colour by the grey of its luma, and keeps alpha. For a one-channel result, use `channel "luma"`.
/// @param src  The image to change.
/// @componentwise
/// @takes nothing
/// @gain 1
/// @example photo:grayscale()
vec4 grayscale(vec4 src) {
    return vec4(vec3(umbra_luma(src.rgb)), src.a);
}
