#include "distance_cells.glsl"

const int FAN = 8;

/// Going down a column, the row of the nearest site never goes back up. So FAN rows, `stride`
/// apart, need only search between the answers of the `coarse` rows around them. The last level
/// gives the distance, and the others the row.
/// @lookup cells
/// @componentwise
/// @distance
/// @takes edge
/// @workgroup 32, 4
/// @pixels 1, 8
void distance_refine(Image cells, Image coarse, int stride, bool is_last) {
    ivec2 at = umbra_thread;
    if (at.x >= umbra_extent.x || at.y * FAN >= umbra_extent.y)
        return;
    int first = int(umbra_texel(coarse, at).x);
    int last = int(umbra_texel(coarse, ivec2(at.x, min(at.y + 1, coarse.size.y - 1))).x);
    uint best[FAN];
    int nearest[FAN];
    [[unroll]] for (int i = 0; i < FAN; i++) {
        best[i] = ~0u;
        nearest[i] = first;
    }
    for (int next = first; next <= last; next += 2) {
        [[unroll]] for (int j = 0; j < 2; j++) {
            int row = min(next + j, last);
            uint across = row_cost(cells, at.x, row);
            [[unroll]] for (int i = 0; i < FAN; i++) {
                int down = min((at.y * FAN + i) * stride, cells.size.y - 1) - row;
                uint cost = across + uint(down * down);
                nearest[i] = cost < best[i] ? row : nearest[i];
                best[i] = min(best[i], cost);
            }
        }
    }
    [[unroll]] for (int i = 0; i < FAN; i++)
        umbra_emit(ivec2(at.x, at.y * FAN + i), vec4(is_last ? sqrt(float(best[i])) : float(nearest[i])));
}
