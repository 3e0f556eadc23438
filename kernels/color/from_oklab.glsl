#include <color.glsl>
#include "parts/oklab.glsl"

/// Converts Oklab to sRGB. The result is not clamped.
/// @param src  An image in the form that `to_oklab` returns.
/// @bounded
/// @encodes srgb
/// @example (photo:to_oklab() * { 1, 1.6, 1.6 }):from_oklab()
vec4 from_oklab(vec4 src) {
    vec3 roots = src.rgb * inverse(TO_OKLAB);
    return vec4(umbra_to_srgb(roots * roots * roots * inverse(TO_CONES)), src.a);
}
