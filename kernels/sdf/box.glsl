#include <shapes.glsl>

/// The distance to a rectangle, in pixels, negative inside.
/// @param center  Its centre.
/// @param extent  in [0, 1e9]  Its full width and height.
/// @param corner  = 0 in [0, 1e9]  The radius of its corners, up to half the shorter side.
/// @param angle   = 0 in [-1e7, 1e7]  Degrees clockwise.
/// @param warp    = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @loops 0
/// @distance
/// @variant warp
/// @bounds center + [-0.5, 0.5] * (abs(cos(angle) * extent) + abs(sin(angle) * extent.yx))
/// @example gpu:box { center = { 64, 48 }, extent = { 76, 44 }, corner = 10, angle = 15 }
float box(vec2 center, vec2 extent, float corner, float angle, vec2 warp) {
    return umbra_box(umbra_xy + warp, center, extent, corner, angle);
}
