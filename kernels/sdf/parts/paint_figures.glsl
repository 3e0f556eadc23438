#include "../../color/blend.glsl"
#include "../../geometry/parts/footprint.glsl"
#include "coverage.glsl"
#include "figure.glsl"

// A paint is its colour, and then {style + 8 * mode, width, width for each pixel of the result, band}.
const int IS_GLOW = 1, IS_LAYER = 2, IS_BAND = 4;

// A layer has one step, which holds the number of its image, and then {share, step} as sample_area takes them.
vec4 layer_at(int at, vec3 position, Sources sources) {
    float number = umbra_lists[at].y;
    Image image = number < 2.0 ? (number < 1.0 ? sources.first : sources.second)
                               : (number < 3.0 ? sources.third : sources.fourth);
    image.edge = UMBRA_CLEAR;
    image.is_field = false;
    vec4 scale = umbra_lists[at + 2];
    scale.zw = USES(COPIES) ? max(scale.zw * position.z, 1.0) : scale.zw;
    return footprint(image, position_within(at, position.xy) * scale.xy, vec2(scale.z, 0), vec2(0, scale.w));
}

// Paints a range of the table's entries. They are figures, in order, and the last figure of each paint is negative.
// With COPIES, the figures' bounds cannot be used, because they leave room for antialiasing at only one scale.
vec4 paint_entries(vec4 color, vec3 position, vec4 tint, int table, ivec2 range, Sources sources) {
    vec2 p = position.xy;
    float field = FAR;
    for (int i = range.x; i < range.y; i++) {
        int entry = entry_of(table, i), figure = abs(entry), paint = int(umbra_lists[figure + 1].y);
        vec4 reached = umbra_lists[figure], how = umbra_lists[paint + 1], top = vec4(1);
        int style = int(how.x);
        bool is_layer = USES(LAYERS) && (style & IS_LAYER) != 0;
        bool is_near = USES(COPIES) || all(greaterThanEqual(vec4(p, reached.zw), vec4(reached.xy, p)));
        if (is_near && !is_masked_out(figure, sources)) {
            if (is_layer)
                top = layer_at(figure + HEAD_VECTORS, position, sources);
            field = is_layer ? -FAR : min(field, to_figure(figure, p, sources));
        }
        if (entry < 0 && field < FAR) {
            field = (style & IS_BAND) != 0 ? abs(field) - how.w : field;
            float width = how.y + how.z * position.z;
            top *= umbra_lists[paint] * tint;
            top.a *= USES(GLOWS) && (style & IS_GLOW) != 0 ? glow_coverage(field, width) : fill_coverage(field, width);
            color = blend(color, top, USES(MODES) ? style >> 3 : NORMAL, 1.0);
            field = FAR;
        }
    }
    return color;
}

// `grid` is the corner of the tiles and the inverse of their side. `table` has where each tile's entries start.
vec4 paint_figures(vec4 color, vec3 position, vec4 bounds, vec3 grid, ivec2 tiles, int table, Sources sources) {
    ivec2 tile = ivec2(clamp((position.xy - grid.xy) * grid.z, vec2(0), vec2(tiles - 1)));
    int index = tile.y * tiles.x + tile.x, end = squared_gap(bounds, position.xy) == 0.0 ? entry_of(table, index + 1) : 0;
    return paint_entries(color, position, vec4(1), table, ivec2(entry_of(table, index), end), sources);
}
