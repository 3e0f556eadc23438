#include "paint_figures.glsl"

/// @lookup first, second, third, fourth, mask
/// @guarded
vec4 scene_paint_of_images(vec4 background, bool is_placed, vec3 position, vec4 bounds, vec3 grid, ivec2 tiles,
    int table,
        Image first, Image second, Image third, Image fourth, Image mask) {
    Sources sources = Sources(first, second, third, fourth, mask);
    return paint_figures(background, is_placed ? position : vec3(umbra_xy, 1), bounds, grid, tiles, table, sources);
}
