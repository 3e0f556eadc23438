// The distance to one figure of a scene, as core/scene packs it. FEATURES has a bit for each feature that the scene
// uses, and the others are not compiled. The scene's shape kernels come before this file, with to_declared_shape() to
// choose among them.
/// @constant macro FEATURES
#include <sample.glsl>

// Some figures choose an edge for their image, so the code for those edges must be there.
const bool UMBRA_SETS_EDGES = true;
#include "contours.glsl"
#include <plane.glsl>

const int IMAGE = 0, SHAPE = 1, LINES = 2, CURVES = 3, UNION = 4, INTERSECT = 5, CUT = 6, GROW = 7, BAND = 8;
const int MASK = 9, LAYERS = 10, MODES = 11, GLOWS = 12, LONG_FIGURES = 13, LONG_REACH = 14, COPIES = 15;

#define USES(feature) ((FEATURES >> (feature) & 1) != 0)
#define IS(feature) (USES(feature) && kind == (feature))

// A figure is its bounds, then {end, paint, reach}, then {where, least} if there is a mask, then its steps.
const int HEAD_VECTORS = USES(MASK) ? 3 : 2;

struct Sources {
    Image first, second, third, fourth, mask;
};

bool is_masked_out(int figure, Sources sources) {
    if (!USES(MASK))
        return false;
    vec4 gate = umbra_lists[figure + 2];
    vec4 value = umbra_fetch(sources.mask, min(ivec2(gate.xy * vec2(sources.mask.size)), sources.mask.size - 1));
    return value.r * value.a <= gate.z;
}

// A step is {kind + 16 * length + 128 * shape, number, origin}. A shape's step continues with a matrix and its kernel's
// arguments.
vec2 position_within(int at, vec2 p) {
    return mat2(umbra_lists[at + 1]) * (p - umbra_lists[at].zw);
}

// The shape kernels measure from umbra_xy.
float to_shape(int code, int at, float reach, Sources sources) {
    int kind = code & 15;
    vec4 a = umbra_lists[at];
    if (IS(LINES) || IS(CURVES))
        return to_contours(int(a.x), int(a.y), int(a.z), USES(CURVES), umbra_xy, reach, USES(LONG_REACH));
    if (IS(IMAGE)) {
        sources.first.edge = UMBRA_OUTSIDE;
        return umbra_sample(sources.first, umbra_xy).r;
    }
    return USES(SHAPE) ? to_declared_shape(code >> 7, at) : FAR;
}

float to_figure(int figure, vec2 p, Sources sources) {
    vec4 head = umbra_lists[figure + 1], values = vec4(FAR); // a stack, whose top is x
    vec2 own_position = umbra_xy;
    int at = figure + HEAD_VECTORS;
    do {
        vec2 next = umbra_lists[at].xy;
        int kind = int(next.x) & 15;
        if (!USES(LONG_FIGURES) || kind < UNION) {
            umbra_xy = position_within(at, p);
            float reach = USES(COPIES) ? FAR : min(head.z / next.y, FAR);
            values = vec4(next.y * to_shape(int(next.x), at + 2, reach, sources), values.xyz);
        } else if (kind >= GROW) {
            values.x = (kind == BAND ? abs(values.x) : values.x) - next.y;
        } else {
            float side = kind == UNION ? 1.0 : -1.0;
            values.xyz = vec3(side * umbra_smooth_min(side * values.y, kind == INTERSECT ? -values.x : values.x, next.y),
                values.zw);
        }
        at += int(next.x) >> 4 & 7;
    } while (USES(LONG_FIGURES) && at < int(head.x));
    umbra_xy = own_position;
    return values.x;
}
