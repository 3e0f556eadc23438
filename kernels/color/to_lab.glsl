#include <color.glsl>
#include "parts/xyz.glsl"

/// Converts sRGB to CIE L*a*b*, with a D65 white point. L runs from 0 to 100, and a and b are 0 for a grey.
/// @param src  An sRGB image.
/// @unbounded
/// @encodes other
/// @example photo:to_lab() / { 100, 160, 160 } + { 0, 0.5, 0.5 }
vec4 to_lab(vec4 src) {
    vec3 share = umbra_to_linear(src.rgb) * TO_XYZ / WHITE;
    vec3 f = mix(share / (3.0 * KNEE * KNEE) + 4.0 / 29.0, pow(abs(share), vec3(1.0 / 3.0)),
                 greaterThan(share, vec3(KNEE * KNEE * KNEE)));
    return vec4(116.0 * f.y - 16.0, 500.0 * (f.x - f.y), 200.0 * (f.y - f.z), src.a);
}
