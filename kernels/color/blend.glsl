#include <color.glsl>
#include "parts/blend_modes.glsl"

/// Composites one image over another, with a blend mode. The modes are those of W3C Compositing Level 1, and `add`.
/// Normal, add, multiply, darken, lighten and difference accept values of any range. The other modes clamp their
/// inputs to 0..1.
/// @param src      The backdrop.
/// @param top      The image that goes over it.
/// @param mode     = normal of [normal, multiply, screen, overlay, darken, lighten, color_dodge, color_burn, hard_light, soft_light, difference, exclusion, hue, saturation, color, luminosity, add]
///                 How the two colours combine where both images are visible.
/// @param opacity  = 1 in [0, 1]  Multiplies the alpha of `top`.
/// @example photo:blend(gpu:checker(16), "overlay", 0.6)
vec4 blend(vec4 src, vec4 top, int mode, float opacity) {
    bool mixes = mode != NORMAL && src.a > 0.0;
    vec3 color = mixes ? mix(top.rgb, blended(mode, src.rgb, top.rgb), min(src.a, 1.0)) : top.rgb;
    return umbra_over(vec4(color, top.a * opacity), src);
}
