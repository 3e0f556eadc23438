#include <color.glsl>

const int LINEAR = 0, RADIAL = 1;

/// Fades between two colours. For more colours, keep the default black and white, and apply `ramp` to the result.
/// @param a      The start point, in pixels.
/// @param b      The end point. If it equals `a`, the whole image has the colour `to`.
/// @param from   = black  The colour at the start.
/// @param to     = white  The colour at the end.
/// @param shape  = linear of [linear, radial, conic]  Along the line from a to b, outwards from a,
///               or clockwise around a from the direction of b.
/// @param warp   = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @paints
/// @example gpu:gradient({ 20, 10 }, { 108, 86 }, "#ff5f6d", "#ffe171")
vec4 gradient(vec2 a, vec2 b, vec4 from, vec4 to, int shape, vec2 warp) {
    // In a frame where a is (0, 0) and b is (1, 0).
    vec2 offset = umbra_xy + warp - a, axis = b - a;
    vec2 p = vec2(dot(offset, axis), offset.y * axis.x - offset.x * axis.y) / dot(axis, axis);
    float turns = p.y == 0.0 ? (p.x < 0.0 ? 0.5 : 0.0) : 0.5 - degrees(atan(p.y, -p.x)) / 360.0;
    float t = shape == LINEAR ? p.x : shape == RADIAL ? length(p) : turns;
    return umbra_fade(from, to, a == b ? 1.0 : umbra_unit(t));
}
