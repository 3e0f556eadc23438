#include <shapes.glsl>

/// The distance to a star with one tip at the top, in pixels, negative inside.
/// @param center  Its centre.
/// @param radius  in [0, 1e9]  The distance from the centre to each tip.
/// @param points  = 5 in [2, 10000]  How many tips it has.
/// @param inner   = 0.5 in [0, 1]  The distance from the centre to each notch, as a fraction of `radius`. A value
///                of cos(180 / points), in degrees, makes a regular polygon.
/// @param angle   = 0 in [-1e7, 1e7]  Degrees clockwise.
/// @param warp    = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @loops 0
/// @distance
/// @variant warp
/// @bounds center + [-radius, radius]
/// @example gpu:star({ 64, 51 }, 40)
float star(vec2 center, float radius, int points, float inner, float angle, vec2 warp) {
    return umbra_star(umbra_xy + warp, center, radius, points, inner, angle);
}
