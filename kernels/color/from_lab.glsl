#include <color.glsl>
#include "parts/xyz.glsl"

/// Converts CIE L*a*b* to sRGB. The result is not clamped.
/// @param src  An image in the form that `to_lab` returns.
/// @bounded
/// @encodes srgb
/// @example (photo:to_lab() * { 1, -1, 1 }):from_lab()
vec4 from_lab(vec4 src) {
    vec3 f = (src.r + 16.0) / 116.0 + vec3(src.g / 500.0, 0, src.b / -200.0);
    vec3 share = mix(3.0 * KNEE * KNEE * (f - 4.0 / 29.0), f * f * f, greaterThan(f, vec3(KNEE)));
    return vec4(umbra_to_srgb(share * WHITE * FROM_XYZ), src.a);
}
