#extension GL_EXT_control_flow_attributes : require

float value_at(vec4 high_powers, float constant, float t) {
    return constant + t * (high_powers.x + t * (high_powers.y + t * (high_powers.z + t * high_powers.w)));
}

// A polynomial's zero between `low` and `high`, given that it only rises or only falls there. With
// no zero it gives `low`. Neighbouring pixels mostly agree on that, so the branch pays.
float zero(float constant, vec4 high_powers, float low, float high, int halvings) {
    float at_low = value_at(high_powers, constant, low), at_high = value_at(high_powers, constant, high);
    if (at_low < 0.0 == at_high < 0.0)
        return low;
    float t = 0.5 * (low + high), stride = (at_low < 0.0 ? 0.25 : -0.25) * (high - low);
    [[unroll]] for (int i = 0; i < halvings; i++, stride *= 0.5)
        t += value_at(high_powers, constant, t) < 0.0 ? stride : -stride;
    return t;
}

// The zeros of c0 + c1 t + c2 t^2 that lie in 0..1, in order. Others come out as some place there.
vec2 quadratic_zeros(float c0, float c1, float c2) {
    float q = -0.5 * (c1 + (c1 < 0.0 ? -1.0 : 1.0) * sqrt(max(c1 * c1 - 4.0 * c0 * c2, 0.0)));
    vec2 t = clamp(vec2(c2 == 0.0 ? 0.0 : q / c2, q == 0.0 ? 0.0 : c0 / q), 0.0, 1.0);
    return vec2(min(t.x, t.y), max(t.x, t.y));
}

// The curve p[0] + p[1] t + p[2] t^2 + p[3] t^3, and its derivative.
vec4 curve_at(mat4x2 p, float t) {
    return vec4(p[0] + t * (p[1] + t * (p[2] + t * p[3])), p[1] + t * (2.0 * p[2] + t * (3.0 * p[3])));
}

// The t between `low` and `high` at which the curve is nearest the origin, by bisection and then Newton's method.
float trough(mat4x2 p, float low, float high) {
    float t = 0.5 * (low + high), stride = 0.25 * (high - low);
    [[unroll]] for (int i = 0; i < 8; i++, stride *= 0.5)
        t += dot(curve_at(p, t).xy, curve_at(p, t).zw) < 0.0 ? stride : -stride;
    [[unroll]] for (int i = 0; i < 3; i++) {
        vec4 here = curve_at(p, t);
        float bend = dot(here.zw, here.zw) + dot(here.xy, 2.0 * p[2] + t * (6.0 * p[3]));
        t -= clamp(dot(here.xy, here.zw) / max(bend, 1e-20), -2.0 * stride, 2.0 * stride);
    }
    return clamp(t, 0.0, 1.0);
}

/// The distance to a stroke along a cubic Bezier curve, in pixels, negative inside. For a quadratic curve with the
/// control point c, use control_a = a + 2/3 (c - a) and control_b = b + 2/3 (c - b).
/// @param a          The start point.
/// @param control_a  The control point next to `a`.
/// @param control_b  The control point next to `b`.
/// @param b          The end point.
/// @param radius     = 0 in [0, 1e9]  Half the stroke's width.
/// @param warp       = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @loops 20
/// @distance
/// @variant warp
/// @bounds hull(hull(a, b), hull(control_a, control_b)) + [-radius, radius]
/// @example gpu:bezier({ 16, 70 }, { 50, -50 }, { 78, 146 }, { 112, 26 }, 5)
float bezier(vec2 a, vec2 control_a, vec2 control_b, vec2 b, float radius, vec2 warp) {
    vec2 p0 = a - (umbra_xy + warp), p1 = 3.0 * (control_a - a);
    vec2 p2 = 3.0 * (control_b - control_a) - p1, p3 = b - a - p1 - p2;

    // The squared distance has a quintic slope. The zeros of each derivative cut 0..1 into spans
    // where the one before has at most one zero, so no local minimum is missed, even at a cusp.
    float c1 = dot(p1, p1) + 2.0 * dot(p0, p2), c2 = 3.0 * (dot(p1, p2) + dot(p0, p3));
    float c3 = 4.0 * dot(p1, p3) + 2.0 * dot(p2, p2), c4 = 5.0 * dot(p2, p3), c5 = 3.0 * dot(p3, p3);
    vec4 cuts = vec4(0, quadratic_zeros(c3, 4.0 * c4, 10.0 * c5), 1);
    for (int span = 0; span < 3; span++)
        cuts = vec4(cuts.yzw, zero(c2, vec4(3.0 * c3, 6.0 * c4, 10.0 * c5, 0), cuts.x, cuts.y, 7));

    // Each zero of the quartic ends a span of the quintic, as does the end of the curve.
    mat4x2 p = mat4x2(p0, p1, p2, p3);
    vec2 end = b - (umbra_xy + warp);
    float nearest = min(dot(p0, p0), dot(end, end)), low = 0.0, last = 0.0, slope = dot(p0, p1);
    for (int span = 0; span < 5; span++, low = cuts.y, cuts.yzw = vec3(cuts.zw, 1)) {
        float cut = span == 4 ? 1.0 : zero(c1, vec4(2.0 * c2, 3.0 * c3, 4.0 * c4, 5.0 * c5), low, cuts.y, 12);
        vec4 there = curve_at(p, cut);
        nearest = min(nearest, dot(there.xy, there.xy));
        if (slope <= 0.0 && dot(there.xy, there.zw) >= 0.0 && cut > last) {
            vec2 gap = curve_at(p, trough(p, last, cut)).xy;
            nearest = min(nearest, dot(gap, gap));
        }
        slope = dot(there.xy, there.zw);
        last = cut;
    }
    return sqrt(nearest) - radius;
}
