#include <color.glsl>

/// The luma as a grey with the same alpha. A pixel that is NaN is transparent.
/// @componentwise
/// @unbounded
vec4 binarize_luma(vec4 src) {
    float luma = src.r == src.g && src.g == src.b ? src.g : umbra_luma(src.rgb);
    return vec4(vec3(luma), isnan(luma) ? 0.0 : src.a);
}
