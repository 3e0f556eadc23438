#include "distance_cells.glsl"

// The nearest site in the cells on one side. Four loads go out at a time.
int site_beside(Image cells, ivec2 at, int side) {
    for (int x = at.x + side; x >= 0 && x < cells.size.x; x += 4 * side) {
        int site = -1;
        [[unroll]] for (int i = 3; i >= 0; i--) {
            int other = clamp(x + i * side, 0, cells.size.x - 1);
            uint bits = bits_of(umbra_texel(cells.slot, ivec2(other, at.y)));
            site = bits == 0 ? site : other * 32 + (side < 0 ? findMSB(bits) : findLSB(bits));
        }
        if (site >= 0)
            return site;
    }
    return side * 2 * FAR;
}

/// Adds to each cell the nearest sites of its row to the left and to the right, in z and w.
vec4 distance_link(Image cells) {
    ivec2 at = ivec2(umbra_xy);
    return vec4(umbra_fetch(cells, at).xy, site_beside(cells, at, -1), site_beside(cells, at, 1));
}
