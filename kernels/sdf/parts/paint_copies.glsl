#include "../../geometry/parts/scatter_items.glsl"
#include "paint_figures.glsl"

// The images that geometry/parts/scatter_*.glsl make.
struct Copies {
    Image placings, tints, strips, summaries;
};

// The scene is one copy, and `table` lists all its figures. `bins` is the inverse of a tile's side, and a copy's radius.
vec4 paint_copies(vec4 color, vec3 position, Copies copies, ivec3 tiles, vec2 bins, int table, Sources sources) {
    ivec2 tile = ivec2(clamp(position.xy * bins.x, vec2(0), vec2(tiles.xy - 1)));
    for (int part = 0; part < tiles.z; part++) {
        uvec4 summary = uvec4(umbra_fetch(copies.summaries, ivec2(tile.x * tiles.z + part, tile.y)));
        while (summary != uvec4(0)) {
            int group = part * BITS_A_PIXEL + take_first_bit(summary);
            uvec4 members = uvec4(umbra_fetch(copies.strips, ivec2(group, tile.x))) &
                            uvec4(umbra_fetch(copies.strips, ivec2(group, tiles.x + tile.y)));
            while (members != uvec4(0)) {
                ivec2 item = item_position(group * BITS_A_PIXEL + take_first_bit(members));
                vec4 placing = umbra_fetch(copies.placings, item);
                vec3 within = vec3((position.xy - placing.xy) * mat2(placing.zw, -placing.w, placing.z),
                                   position.z * length(placing.zw));
                if (length(within.xy) <= bins.y + 2.0 * within.z)
                    color = paint_entries(color, within, umbra_fetch(copies.tints, item), table,
                                          ivec2(entry_of(table, 0), entry_of(table, 1)), sources);
            }
        }
    }
    return color;
}
