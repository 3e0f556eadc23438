#include "local_laplacian_expand.glsl"

/// What this level and the coarser ones add to the result, premultiplied, and alpha.
/// @scale coarse_change 0.5
/// @scale coarse_dark 0.5
/// @scale coarse_light 0.5
vec2 local_laplacian_collapse(vec2 guide, vec4 dark, vec4 light, Image coarse_change, Image coarse_dark, Image coarse_light) {
    float luma = unpremultiply(guide.x, guide.y);
    return vec2(blend(luma, dark, light) + guide.y * expand(luma, coarse_change, coarse_dark, coarse_light), guide.y);
}
