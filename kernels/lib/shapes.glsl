// The distance from `p` to each built-in shape. The other arguments are those of its kernel.
#include <plane.glsl>

float umbra_circle(vec2 p, vec2 center, float radius) {
    return length(p - center) - radius;
}

float umbra_box(vec2 p, vec2 center, vec2 extent, float corner, float angle) {
    corner = min(corner, 0.5 * min(extent.x, extent.y));
    vec2 past = abs(umbra_unturn(p - center, angle)) - (0.5 * extent - corner);
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - corner;
}

float umbra_segment(vec2 p, vec2 a, vec2 b, float radius) {
    return length(umbra_from_segment(p - a, b - a)) - radius;
}

float umbra_ellipse(vec2 p, vec2 center, vec2 extent, float angle) {
    p = abs(umbra_unturn(p - center, angle));
    vec2 radii = 0.5 * extent, gap;
    // Along the ellipse's arc in p's quadrant, the distance falls and then rises, so bisection finds the minimum.
    // Closed forms lose precision near a circle, and Newton's method diverges on a thin ellipse.
    float t = 0.5, stride = 0.25;
    for (int i = 0; i < 24; i++, stride *= 0.5) {
        vec2 on_circle = normalize(vec2(1.0 - t, t));
        gap = radii * on_circle - p;
        t += dot(gap, radii * vec2(-on_circle.y, on_circle.x)) > 0.0 ? -stride : stride;
    }
    return length(p * radii.yx) < radii.x * radii.y ? -length(gap) : length(gap);
}

float umbra_arc(vec2 p, vec2 center, float radius, float sweep, float width, float angle) {
    // Folds the arc about its middle, which lies along +x.
    p = umbra_unturn(p - center, angle + 0.5 * sweep - 90.0);
    p.y = abs(p.y);
    vec2 end = umbra_heading(min(0.5 * abs(sweep), 180.0));
    bool is_beside = p.y * end.x < p.x * end.y || end == vec2(-1, 0);
    return (is_beside ? abs(length(p) - radius) : length(p - radius * end)) - 0.5 * width;
}

float umbra_star(vec2 p, vec2 center, float radius, int points, float inner, float angle) {
    // Folds the star until the nearest tip lies along +x, and the nearest notch below it.
    float pitch = 360.0 / float(points);
    p = umbra_unturn(p - center, angle - 90.0);
    p = umbra_unturn(p, p == vec2(0) ? 0.0 : pitch * round(degrees(atan(p.y, p.x)) / pitch));
    p.y = abs(p.y);
    // atan() is coarse, so near a notch it may have picked the next tip. A reflection corrects that.
    vec2 notch = umbra_heading(0.5 * pitch), across = vec2(-notch.y, notch.x);
    p -= 2.0 * max(dot(p, across), 0.0) * across + vec2(radius, 0);
    vec2 edge = radius * (inner * notch - vec2(1, 0));
    float gap = length(umbra_from_segment(p, edge));
    return edge.x * p.y > edge.y * p.x ? -gap : gap;
}
