// The signed distance to contours, as core/outline packs them. One walk of their tree finds both the nearest piece and
// the winding number. A node that is too far away to hold the nearest piece contributes to the winding number through
// its end points alone.
#include <plane.glsl>
#include "tree.glsl"

const int IS_LINE = 1, IS_HIDDEN = 2;

// A step of Newton's method towards the point of c0 + c1 t + c2 t^2 + c3 t^3 that is nearest the origin.
float approach(mat4x2 c, float t) {
    vec2 half_bend = c[2] + 3.0 * t * c[3], way = c[1] + t * (c[2] + half_bend);
    vec2 gap = c[0] + t * (c[1] + t * (c[2] + t * c[3]));
    float speed = dot(way, way) + 1e-30;
    return clamp(t - dot(gap, way) / max(speed + 2.0 * dot(gap, half_bend), speed / 64.0), 0.0, 1.0);
}

// The squared distance from the origin to the curve near `t`, and which side of the curve the origin is on.
vec2 nearest_from(mat4x2 c, float t) {
    t = approach(c, approach(c, approach(c, t)));
    vec2 gap = c[0] + t * (c[1] + t * (c[2] + t * c[3])), way = c[1] + t * (2.0 * c[2] + 3.0 * t * c[3]);
    return vec2(dot(gap, gap), way.y * gap.x - way.x * gap.y);
}

// The squared distance and the side, for one piece. Within the piece's range of y, the side is positive to its left.
vec2 to_piece(int at, bool is_curved, vec2 p, bool looks_far) {
    vec4 ends = umbra_lists[at];
    vec2 chord = ends.zw - ends.xy, offset = p - ends.xy;
    float t = clamp(dot(offset, chord) / max(dot(chord, chord), 1e-30), 0.0, 1.0);
    vec2 gap = offset - t * chord, found = vec2(dot(gap, gap), chord.x * offset.y - chord.y * offset.x);
    if (is_curved) {
        vec4 controls = 3.0 * (umbra_lists[at + 1] - ends.xyxy);
        mat4x2 c = mat4x2(-offset, controls.xy, controls.zw - 2.0 * controls.xy, chord + controls.xy - controls.zw);
        found = nearest_from(c, t);
        // Near its centre of curvature, the distance to a piece may have two local minima.
        if (looks_far && found.x > 0.25 * dot(chord, chord))
            found.x = min(found.x, min(nearest_from(c, 0.0).x, nearest_from(c, 1.0).x));
    }
    return vec2(found.x, p.x < min(ends.x, ends.z) ? 1.0 : p.x > max(ends.x, ends.z) ? -1.0 : found.y);
}

// The downward minus the upward crossings of a ray to the right, for a node that lies wholly to the right.
int crossings(vec4 ends, float y) {
    return int(dot(step(ends, vec4(y)), vec4(1, -1, 1, -1)));
}

// Beyond `reach`, only the sign is correct.
float to_contours(int tree, int pieces, int inside_bits, bool has_curves, vec2 p, float reach, bool looks_far) {
    float nearest = reach * reach;
    int winding = 0;
    Walk walk = Walk(min(pieces, 1), 1);
    while (walk.node != 0) {
        // Threads first find their next leaves independently, and then measure them together. Nothing that this loop
        // loads is used after it, because lavapipe 22.3 loses such values.
        do {
            vec4 bounds = umbra_lists[tree + 2 * walk.node];
            if (squared_gap(bounds, p) > nearest) {
                winding += p.x < bounds.x ? crossings(umbra_lists[tree + 2 * walk.node + 1], p.y) : 0;
                go_on(walk);
            } else if (walk.node < pieces) {
                int children = tree + 4 * walk.node;
                go_down(walk, looks_far && squared_gap(umbra_lists[children + 2],
                    p) < squared_gap(umbra_lists[children], p));
            } else {
                break;
            }
        } while (walk.node != 0);
        if (walk.node != 0) {
            vec4 ends = umbra_lists[tree + 2 * walk.node + 1];
            int kind = int(ends.y);
            vec2 found = to_piece(tree + 2 * (pieces + walk.node), has_curves && (kind & IS_LINE) == 0, p, looks_far);
            nearest = (kind & IS_HIDDEN) == 0 ? min(nearest, found.x) : nearest;
            winding += found.y > 0.0 ? crossings(ends, p.y) : 0;
            go_on(walk);
        }
    }
    return (winding & inside_bits) != 0 ? -sqrt(nearest) : sqrt(nearest);
}
