#include <color.glsl>
#include "parts/oklab.glsl"

/// Converts sRGB to Oklab, a perceptually uniform colour space. L runs from 0 to 1.
/// @param src  An sRGB image.
/// @unbounded
/// @encodes other
/// @example photo:to_oklab() * { 1, 2, 2 } + { 0, 0.5, 0.5 }
vec4 to_oklab(vec4 src) {
    vec3 cones = umbra_to_linear(src.rgb) * TO_CONES;
    return vec4(sign(cones) * pow(abs(cones), vec3(1.0 / 3.0)) * TO_OKLAB, src.a);
}
