#include <color.glsl>

/// Luma over mid grey, so that the outline of a cut-out is an edge whatever its colour is.
/// @takes alpha
float fxaa_tones(vec4 src) {
    float luma = umbra_unit(umbra_luma(src.rgb));
    return umbra_alpha_is_data ? luma : mix(0.5, luma, umbra_unit(src.a));
}
