#include "parts/height.glsl"

/// The curvature of a height map: 0.5 where it is flat or evenly sloped, more on ridges and less in hollows. The
/// formula is 0.5 - strength * laplacian / 4. Blur the heights first to pick out broader features.
/// @param height    A field, or an image whose luma times alpha is the height.
/// @param strength  = 16  How many pixels high a height of 1 is.
/// @reach height 1
/// @example gpu:bricks { count = { 3, 6 }, gap = 6 }:smoothstep(0, -5):curvature(6)
float curvature(Image height, float strength) {
    ivec2 at = ivec2(umbra_xy);
    float around = height_of(height, umbra_fetch(height, at - ivec2(1, 0))) + height_of(height,
        umbra_fetch(height, at + ivec2(1, 0))) +
                   height_of(height, umbra_fetch(height, at - ivec2(0, 1))) + height_of(height,
                       umbra_fetch(height, at + ivec2(0, 1)));
    return 0.5 + strength * (height_of(height, umbra_fetch(height, at)) - 0.25 * around);
}
