#include "local_laplacian.glsl"

/// The second level of all the pyramids, so that the curves are never stored at full size. `guide` is that of luma and
/// alpha.
/// @scale luma 2
/// @reach luma 2
/// @takes edge
/// @unbounded
void local_laplacian_curves(Image luma, vec3 settings, out vec2 guide, out vec4 dark, out vec4 light) {
    guide = vec2(0), dark = light = vec4(0);
    for (int y = 0; y < 4; y++) {
        vec2 row_guide = vec2(0);
        vec4 row_dark = vec4(0), row_light = vec4(0);
        for (int x = 0; x < 4; x++) {
            vec2 pixel = umbra_fetch(luma, 2 * ivec2(umbra_xy) + ivec2(x, y) - 1).xy;
            // Curve k fades out as exp(-(u - k)^2 / 2). Apart from a factor of exp(-k^2 / 2), those are a geometric series.
            float u = 7.0 * pixel.x, weight = TAPS[x] * pixel.y, ratio = exp(u), square = ratio * ratio;
            vec4 fading = weight * exp(-0.5 * u * u) * vec4(1, ratio, square, square * ratio);
            row_guide += weight * vec2(pixel.x, 1);
            row_dark += fading * slope_change(pixel.x, DARK, settings);
            row_light += fading * (square * square) * slope_change(pixel.x, LIGHT, settings);
        }
        guide += TAPS[y] * row_guide, dark += TAPS[y] * row_dark, light += TAPS[y] * row_light;
    }
    dark *= exp(-0.5 * DARK * DARK);
    light *= exp(-0.5 * LIGHT * LIGHT);
}
