#include "local_laplacian.glsl"

/// The second level of all the pyramids, so that the curves are never stored at full size. `guide` is that of luma and
/// alpha.
/// @param tones  = 0
/// @variant tones
/// @scale luma 2
/// @reach luma 2
/// @takes edge
/// @unbounded
void local_laplacian_curves(Image luma, float detail, vec2 tones, out vec2 guide, out vec4 dark, out vec4 light) {
    guide = vec2(0), dark = light = vec4(0);
    for (int y = 0; y < 4; y++) {
        vec2 row_guide = vec2(0);
        vec4 dark_weights = vec4(0), dark_changes = vec4(0), light_weights = vec4(0), light_changes = vec4(0);
        for (int x = 0; x < 4; x++) {
            vec2 pixel = umbra_fetch(luma, 2 * ivec2(umbra_xy) + ivec2(x, y) - 1).xy;
            // Curve k fades out as exp(-(7 luma - k)^2 / 2). Apart from a factor of exp(-k^2 / 2), those are a geometric series.
            float exponent = 7.0 / log(2.0) * pixel.x, weight = TAPS[x] * pixel.y, ratio = exp2(exponent), square = ratio * ratio;
            vec4 powers = vec4(1, ratio, square, square * ratio);
            vec2 first = weight * exp2(-3.5 * pixel.x * exponent) * vec2(1, slope_change(vec4(pixel.x), detail, tones).x);
            vec2 fifth = first * (square * square);
            row_guide += weight * vec2(pixel.x, 1);
            dark_weights += first.x * powers, dark_changes += first.y * powers;
            light_weights += fifth.x * powers, light_changes += fifth.y * powers;
        }
        guide += TAPS[y] * row_guide;
        dark += TAPS[y] * (dark_changes - dark_weights * slope_change(DARK / 7.0, detail, tones));
        light += TAPS[y] * (light_changes - light_weights * slope_change(LIGHT / 7.0, detail, tones));
    }
    dark *= exp(-0.5 * DARK * DARK);
    light *= exp(-0.5 * LIGHT * LIGHT);
}
