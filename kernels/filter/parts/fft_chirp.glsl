#include "chirp.glsl"
#include "fetch_complex.glsl"

/// The first and the last step of Bluestein's algorithm: multiplies a line's `count` points by a chirp, and pads it with
/// zeros. The other arguments are those of fft_stage.glsl.
/// @takes nothing
vec2 fft_chirp(Image src, ivec2 along, int count, vec2 before, vec2 after) {
    ivec2 at = ivec2(umbra_xy);
    return after * complex_product(before * fetch_complex(src, at), chirp(at.x * along.x + at.y * along.y, count));
}
