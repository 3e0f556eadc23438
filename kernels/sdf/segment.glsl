#include <shapes.glsl>

/// The distance to a straight stroke with round ends, in pixels, negative inside.
/// @param a       One end.
/// @param b       The other end.
/// @param radius  = 0 in [0, 1e9]  Half the stroke's width.
/// @param warp    = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @loops 0
/// @distance
/// @variant warp
/// @bounds hull(a, b) + [-radius, radius]
/// @example gpu:segment({ 30, 68 }, { 98, 28 }, 9)
float segment(vec2 a, vec2 b, float radius, vec2 warp) {
    return umbra_segment(umbra_xy + warp, a, b, radius);
}
