#include <shapes.glsl>

/// The distance to a stroke along part of a circle, with round ends, in pixels, negative inside.
/// @param center  The circle's centre.
/// @param radius  in [0, 1e9]  The circle's radius.
/// @param sweep   in [-360, 360]  The angle that the arc covers, in degrees. Positive is clockwise.
/// @param width   = 0 in [0, 1e9]  The stroke's full width.
/// @param angle   = 0 in [-1e7, 1e7]  Where it starts, in degrees clockwise from the top.
/// @param warp    = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @loops 0
/// @distance
/// @variant warp
/// @bounds center + [-1, 1] * (radius + width / 2)
/// @example gpu:arc { center = { 64, 48 }, radius = 30, sweep = 250, width = 12 }
float arc(vec2 center, float radius, float sweep, float width, float angle, vec2 warp) {
    return umbra_arc(umbra_xy + warp, center, radius, sweep, width, angle);
}
