#include "distance_cells.glsl"

// The nearest site in the cells on one side, once round if the edge wraps. Four loads go out at a time.
int site_beside(Image cells, ivec2 at, int side, int width) {
    bool wraps = cells.edge == UMBRA_WRAP;
    int first = wraps ? at.x - cells.size.x : 0, last = wraps ? at.x + cells.size.x : cells.size.x - 1;
    for (int x = at.x + side; x >= first && x <= last; x += 4 * side) {
        int site = side * 2 * FAR;
        [[unroll]] for (int i = 3; i >= 0; i--) {
            int other = clamp(x + i * side, first, last);
            int lap = !wraps ? 0 : other < 0 ? -1 : int(other >= cells.size.x), cell = other - lap * cells.size.x;
            uint bits = bits_of(umbra_texel(cells, ivec2(cell, at.y)));
            site = bits == 0 ? site : lap * width + cell * 32 + (side < 0 ? findMSB(bits) : findLSB(bits));
        }
        if (site != side * 2 * FAR)
            return site;
    }
    return side * 2 * FAR;
}

/// Adds to each cell the nearest sites of its row to the left and to the right, in z and w.
/// @param width  Of the mask.
vec4 distance_link(Image cells, int width) {
    ivec2 at = ivec2(umbra_xy);
    return vec4(umbra_fetch(cells, at).xy, site_beside(cells, at, -1, width), site_beside(cells, at, 1, width));
}
