#include "reflect.glsl"

const float TAPS[5] = {0.0625, 0.25, 0.375, 0.25, 0.0625};

/// The next level of a Gaussian pyramid, by Burt and Adelson's taps.
/// @scale fine 2
/// @reach fine 2
/// @componentwise
/// @takes nothing
vec4 exposures_shrink(Image fine) {
    vec4 sum = vec4(0);
    for (int y = 0; y < 5; y++) {
        vec4 row = vec4(0);
        for (int x = 0; x < 5; x++) {
            ivec2 at = reflect_inside(2 * ivec2(umbra_xy) + ivec2(x, y) - 2, fine.size);
            row += TAPS[x] * umbra_weigh(fine, umbra_fetch(fine, at));
        }
        sum += TAPS[y] * row;
    }
    return umbra_unweigh(sum);
}
