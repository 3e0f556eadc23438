#include "paint_figures.glsl"

/// @guarded
vec4 scene_paint(vec4 background, bool is_placed, vec3 position, vec4 bounds, vec3 grid, ivec2 tiles, int table) {
    Sources sources;
    return paint_figures(background, is_placed ? position : vec3(umbra_xy, 1), bounds, grid, tiles, table, sources);
}
