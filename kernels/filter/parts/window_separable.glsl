const bool EARLY = true;
#include "separable.glsl"
#include "window_band.glsl"

/// Gathers a small rectangle around each pixel.
/// @componentwise
/// @gain 1
/// @takes edge, alpha
/// @workgroup 128
/// @tile floor((128 - 2 * REACH.x) / 8) * 8, 64
/// @reads_seldom
void window_separable(Image src, vec2 radius) {
    separable(src, radius, UNPREMULTIPLIES);
}
