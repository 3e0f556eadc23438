#include "local_laplacian.glsl"

vec4 shrink(Image fine) {
    vec4 sum = vec4(0);
    for (int y = 0; y < 4; y++) {
        vec4 row = vec4(0);
        for (int x = 0; x < 4; x++)
            row += TAPS[x] * umbra_fetch(fine, 2 * ivec2(umbra_xy) + ivec2(x, y) - 1);
        sum += TAPS[y] * row;
    }
    return sum;
}

/// The next level of all the pyramids.
/// @scale fine_guide 2
/// @scale fine_dark 2
/// @scale fine_light 2
/// @reach fine_guide 2
/// @reach fine_dark 2
/// @reach fine_light 2
/// @takes edge
/// @unbounded
void local_laplacian_shrink(Image fine_guide, Image fine_dark, Image fine_light, out vec2 guide, out vec4 dark, out vec4 light) {
    guide = shrink(fine_guide).xy, dark = shrink(fine_dark), light = shrink(fine_light);
}
