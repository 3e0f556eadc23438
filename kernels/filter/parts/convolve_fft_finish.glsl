#include "blocks.glsl"

// A fraction of a window that is smaller than this may be the transforms' rounding error. It is a quarter of a 16-bit
// level.
const float LEAST_SHARE = 1.0 / 262144.0;

/// Gives the same result as convolve_columns.glsl. Each channel arrives as two sums: by the weights, and by their
/// absolute values.
/// @param fourth    = 0  The sums of how much is hidden, or of alpha if that is data.
/// @param spectrum  That of the weights, whose first pixel has their totals.
/// @lookup spectrum
/// @takes alpha
vec4 convolve_fft_finish(vec4 src, vec2 red, vec2 green, vec2 blue, vec2 fourth, Image spectrum, bool normalize_) {
    vec2 totals = umbra_fetch(spectrum, ivec2(0)).xy;
    float magnitude = -totals.y, total = abs(totals.x) > 1e-6 * magnitude ? totals.x : 0.0;
    float scale = normalize_ && total != 0.0 ? 1.0 / total : 1.0;
    vec4 result = scale * vec4(red.x, green.x, blue.x, fourth.x);
    if (!umbra_alpha_is_data) {
        fourth = fourth.y > LEAST_SHARE * magnitude ? fourth : vec2(0);
        float visible = magnitude - fourth.y;
        result.rgb += scale * fourth.x * vec3(red.y, green.y, blue.y) / visible;
        result.a = clamp(1.0 - fourth.x / total, 0.0, 1.0);
        result = visible > LEAST_SHARE * magnitude ? result : vec4(0);
        result.a = total == 0.0 ? src.a : result.a;
    }
    return mix(src, result, bvec4(all(is_finite(umbra_weigh(src)))));
}
