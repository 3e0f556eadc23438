#include "paint_copies.glsl"

/// @lookup placings, tints, strips, summaries
/// @guarded
vec4 scene_copies(vec4 background, bool is_placed, vec3 position, ivec3 tiles, vec2 bins, int table,
    Image placings, Image tints, Image strips, Image summaries) {
    Sources sources;
    return paint_copies(background, is_placed ? position : vec3(umbra_xy, 1), Copies(placings, tints, strips, summaries),
                        tiles, bins, table, sources);
}
