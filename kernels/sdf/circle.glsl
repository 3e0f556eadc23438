#include <shapes.glsl>

/// The distance to a circle, in pixels, negative inside.
/// @param center  Its centre.
/// @param radius  in [0, 1e9]  Its radius.
/// @param warp    = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @loops 0
/// @distance
/// @variant warp
/// @bounds center + [-radius, radius]
/// @example gpu:circle({ 64, 48 }, 30)
float circle(vec2 center, float radius, vec2 warp) {
    return umbra_circle(umbra_xy + warp, center, radius);
}
