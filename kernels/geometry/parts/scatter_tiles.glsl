#include "scatter_items.glsl"

/// A tile's copies are those that are in both its column's strip and its row's. Each tile has `tiles.z` pixels here,
/// whose bits say which pixels of the two strips have a copy in common.
/// @lookup strips
/// @loops 96
vec4 scatter_tiles(Image strips, ivec3 tiles) {
    ivec2 at = ivec2(umbra_xy);
    int first = at.x % tiles.z * BITS_A_PIXEL;
    uvec4 bits = uvec4(0);
    for (int i = 0; i < min(BITS_A_PIXEL, strips.size.x - first); i++) {
        uvec4 shared_bits = uvec4(umbra_fetch(strips, ivec2(first + i, at.x / tiles.z))) &
                            uvec4(umbra_fetch(strips, ivec2(first + i, tiles.x + at.y)));
        bits |= shared_bits != uvec4(0) ? bit_of(i) : uvec4(0);
    }
    return vec4(bits);
}
