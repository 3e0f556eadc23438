#include <color.glsl>
#include "alpha_weight.glsl"

/// Weights a cube map's colours by alpha, because the device's filtering ignores alpha.
/// @param glows  Whether the cube map may hold light with no alpha.
vec4 prefilter_weighted(vec4 src, bool glows) {
    float alpha = umbra_unit(src.a);
    return vec4(src.rgb * alpha_weight(alpha, glows), alpha);
}
