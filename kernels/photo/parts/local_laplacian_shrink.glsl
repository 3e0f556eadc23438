#include "local_laplacian.glsl"

/// The next level of the pyramids of four curves.
/// @scale fine 2
/// @reach fine 2
/// @takes edge
/// @unbounded
vec4 local_laplacian_shrink(Image fine) {
    vec4 sum = vec4(0);
    for (int y = 0; y < 4; y++) {
        vec4 row = vec4(0);
        for (int x = 0; x < 4; x++)
            row += TAPS[x] * umbra_fetch(fine, 2 * ivec2(umbra_xy) + ivec2(x, y) - 1);
        sum += TAPS[y] * row;
    }
    return sum;
}
