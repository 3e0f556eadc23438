#include "paint_copies.glsl"

/// @lookup placings, tints, strips, summaries, first, second, third, fourth, mask
/// @guarded
vec4 scene_copies_of_images(vec4 background, bool is_placed, vec3 position, ivec3 tiles, vec2 bins, int table,
    Image placings, Image tints, Image strips, Image summaries,
    Image first, Image second, Image third, Image fourth, Image mask) {
    Sources sources = Sources(first, second, third, fourth, mask);
    return paint_copies(background, is_placed ? position : vec3(umbra_xy, 1), Copies(placings, tints, strips, summaries),
                        tiles, bins, table, sources);
}
