#include <color.glsl>
#include <hash.glsl>

/// Adds monochrome film grain. It is strongest in the midtones, and absent from pure black and white.
/// @param src     The image to change.
/// @param amount  = 0.05 in [0, 65504]  The grain's standard deviation where luma is 0.5.
/// @param seed    = 0  Selects the random pattern. In a video, give each frame a different seed.
/// @example photo:grain(0.1)
vec4 grain(vec4 src, float amount, int seed) {
    // A triangular distribution, which looks less harsh than a flat one.
    float even = 2.0 * umbra_random(ivec2(floor(umbra_xy)), seed) - 1.0;
    float noise = sqrt(6.0) * sign(even) * (1.0 - sqrt(1.0 - abs(even)));
    float luma = umbra_unit(umbra_luma(src.rgb));
    return vec4(src.rgb + amount * noise * 4.0 * luma * (1.0 - luma), src.a);
}
