#include <shapes.glsl>

/// The distance to an ellipse, in pixels, negative inside.
/// @param center  Its centre.
/// @param extent  in [0, 1e9]  Its full width and height.
/// @param angle   = 0 in [-1e7, 1e7]  Degrees clockwise.
/// @param warp    = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @loops 24
/// @distance
/// @variant warp
/// @bounds center + [-0.5, 0.5] * (abs(cos(angle) * extent) + abs(sin(angle) * extent.yx))
/// @example gpu:ellipse { center = { 64, 48 }, extent = { 92, 44 }, angle = -20 }
float ellipse(vec2 center, vec2 extent, float angle, vec2 warp) {
    return umbra_ellipse(umbra_xy + warp, center, extent, angle);
}
