#include <color.glsl>

/// Moves colour away from its luma, or towards it.
/// @param src     The image to change.
/// @param amount  = 1 in [0, 65504]  0 is grey, 1 changes nothing.
/// @example photo:saturation(0.2)
vec4 saturation(vec4 src, float amount) {
    return vec4(mix(vec3(umbra_luma(src.rgb)), src.rgb, amount), src.a);
}
