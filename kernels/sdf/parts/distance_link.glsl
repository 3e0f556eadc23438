#include "distance_cells.glsl"

const int ROWS = int(gl_WorkGroupSize.y), MOST_WORDS = 64;

// For each of the workgroup's rows, a bit for each cell that has a site.
shared uint occupied[ROWS][MOST_WORDS];

// The nearest occupied cell at or past `from` on one side, or -1.
int occupied_cell(int from, int side, int cell_count) {
    uint wanted = side < 0 ? ~0u >> (~from & 31) : ~0u << (from & 31);
    for (int word = from >> 5; uint(word) < uint(cell_count + 31) / 32; word += side, wanted = ~0u) {
        uint bits = occupied[gl_LocalInvocationID.y][word] & wanted;
        if (bits != 0)
            return 32 * word + (side < 0 ? findMSB(bits) : findLSB(bits));
    }
    return -1;
}

// The nearest site in the cells on one side. If the edge wraps, the search goes once around the row.
int site_beside(Image cells, ivec2 at, int side, int width) {
    int cell = occupied_cell(at.x + side, side, cells.size.x), lap = 0;
    if (cells.edge == UMBRA_WRAP && cell < 0) {
        cell = occupied_cell(side < 0 ? cells.size.x - 1 : 0, side, cells.size.x);
        lap = side;
    }
    uint bits = bits_of(umbra_texel(cells, ivec2(max(cell, 0), at.y)));
    return cell < 0 ? side * 2 * FAR : lap * width + cell * 32 + (side < 0 ? findMSB(bits) : findLSB(bits));
}

/// Adds to each cell the nearest sites of its row to the left and to the right, in z and w.
/// @param width  Of the mask.
/// @takes edge
/// @workgroup 32, 4
/// @tile 1000000000, 4
void distance_link(Image cells, int width) {
    int first = int(gl_LocalInvocationID.x), y = min(umbra_thread.y, cells.size.y - 1);
    for (int word = first; word < MOST_WORDS; word += 32)
        occupied[gl_LocalInvocationID.y][word] = 0u;
    barrier();
    for (int x = first; x < cells.size.x; x += 32)
        if (bits_of(umbra_texel(cells, ivec2(x, y))) != 0)
            atomicOr(occupied[gl_LocalInvocationID.y][x / 32], 1u << first);
    barrier();
    for (ivec2 at = ivec2(first, y); at.x < cells.size.x; at.x += 32)
        umbra_emit(ivec2(at.x, umbra_thread.y),
                   vec4(umbra_texel(cells, at).xy, site_beside(cells, at, -1, width), site_beside(cells, at, 1, width)));
}
