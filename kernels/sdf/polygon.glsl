#include <plane.glsl>

/// The distance to a closed polygon, in pixels, negative inside. The polygon may be concave, and have either
/// winding order. Where it crosses itself, the even-odd rule decides what is inside.
/// @param points  The vertices, as {{x, y}, ...} or {x, y, x, y, ...}. It may also be a list of such outlines, such
///                as {outer, hole}. An empty list gives a large finite distance everywhere.
/// @param warp    = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @distance
/// @contours points
/// @variant warp
/// @example gpu:polygon { { 20, 36 }, { 68, 36 }, { 68, 14 }, { 110, 48 }, { 68, 82 }, { 68, 60 }, { 20, 60 } }
float polygon(List points, vec2 warp) {
    vec2 p = umbra_xy + warp;
    float nearest = 1e30;
    bool is_inside = false;
    for (int i = 0; i < points.count; i++) {
        vec4 ends = umbra_at(points, i);
        vec2 from = ends.xy, to = ends.zw, edge = to - from, offset = p - from;
        vec2 gap = umbra_from_segment(offset, edge);
        nearest = min(nearest, dot(gap, gap));
        // Whether a ray from p to the right crosses the edge.
        bool spans = (from.y > p.y) != (to.y > p.y);
        is_inside = is_inside != (spans && (edge.x * offset.y > edge.y * offset.x) == (edge.y > 0.0));
    }
    return is_inside ? -sqrt(nearest) : sqrt(nearest);
}
