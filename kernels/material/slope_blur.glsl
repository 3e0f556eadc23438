#include "parts/height.glsl"

const int BLUR = 0, LEAST = 1;
const float FULL_SLOPE = 1.0 / 64.0;

float height_at(Image height, vec2 xy) {
    return height_of(height, umbra_sample(height, xy));
}

float rise(Image height, vec2 xy, vec2 half_step, vec2 scale) {
    return height_at(height, (xy + half_step) * scale) - height_at(height, (xy - half_step) * scale);
}

/// Smears an image down the slopes of a height map: each pixel gathers from a path that climbs from it. With noise
/// as the heights, `"min"` chips the edges of a mask.
/// @param src      The image to smear.
/// @param height   A field, or an image whose luma times alpha is the height. It is stretched over `src`.
/// @param amount   = 8 in [-4096, 4096]  The path's length in pixels, where heights change by 1 in 64 pixels or
///                 faster. It is shorter on gentler slopes. A negative one smears upwards.
/// @param mode     = blur of [blur, min, max]  What it takes of the path: the mean, the least or the most.
/// @param samples  = 16 in [1, 256]  How many steps the path has.
/// @lookup height
/// @componentwise
/// @loops 256
/// @range src
/// @example photo:slope_blur(gpu:perlin { cell = 16 }, 10)
vec4 slope_blur(Image src, Image height, float amount, int mode, int samples) {
    vec2 xy = umbra_xy, scale = vec2(height.size) / umbra_size;
    vec4 gathered = umbra_weigh(umbra_sample(src, xy));
    for (int i = 0; i < samples; i++) {
        vec2 slope = vec2(rise(height, xy, vec2(0.5, 0), scale), rise(height, xy, vec2(0, 0.5), scale));
        xy += amount / float(samples) * slope / max(length(slope), FULL_SLOPE);
        vec4 here = umbra_weigh(umbra_sample(src, xy));
        gathered = mode == BLUR ? gathered + here : mode == LEAST ? min(gathered, here) : max(gathered, here);
    }
    return umbra_unweigh(mode == BLUR ? gathered / float(samples + 1) : gathered);
}
