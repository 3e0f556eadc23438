// Geometry that the shapes share.
#include <angle.glsl>

// `p` in the coordinates of a shape that is rotated clockwise about the origin.
vec2 umbra_unturn(vec2 p, float degrees) {
    vec2 axis = umbra_heading(degrees);
    return vec2(dot(p, axis), p.y * axis.x - p.x * axis.y);
}

// The vector to `p` from the nearest point of the segment between the origin and `end`.
vec2 umbra_from_segment(vec2 p, vec2 end) {
    return p - end * clamp(dot(p, end) / max(dot(end, end), 1e-30), 0.0, 1.0);
}

// The quadratic smooth minimum: min() itself wherever a and b differ by `radius` or more.
float umbra_smooth_min(float a, float b, float radius) {
    float overlap = radius - abs(a - b);
    return min(a, b) - (overlap > 0.0 ? overlap * overlap / (4.0 * radius) : 0.0);
}
