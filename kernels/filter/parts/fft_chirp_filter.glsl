#include "chirp.glsl"

/// What Bluestein's algorithm correlates each line with, as a single row or column. Negative indices wrap round.
vec2 fft_chirp_filter(int count) {
    ivec2 at = ivec2(umbra_xy), index = min(at, ivec2(umbra_size) - at);
    return chirp(index.x + index.y, count);
}
