#include "local_laplacian_expand.glsl"

/// The whole change in luma. Only two curves count at any pixel, so the finest level works out just those.
/// @param tones  = 0
/// @variant tones
/// @scale coarse_change 0.5
/// @scale coarse_dark 0.5
/// @scale coarse_light 0.5
float local_laplacian_finest(float luma, float detail, vec2 tones, Image coarse_change, Image coarse_dark, Image coarse_light) {
    float lower = min(floor(7.0 * luma), 6.0);
    vec2 away = 7.0 * luma - lower - vec2(0, 1);
    vec4 changes = slope_change(vec4(vec2(lower, lower + 1.0) / 7.0, luma, 0), detail, tones);
    vec2 two = exp(-0.5 * away * away) * (changes.z - changes.xy);
    return tone_change(vec4(luma), tones).x + mix(two.x, two.y, away.x) + expand(luma, coarse_change, coarse_dark, coarse_light);
}
