// A long search loads LONG_BATCH rows at a time, to wait for memory less often.
/// @constant int LONG_BATCH = 1
#include "distance_team.glsl"

// Tries `count` rows from `next` on, for each of the FAN pixels that `at` stands for.
void try_rows(Image cells, ivec2 at, int stride, int next, int last, const int count, inout uint best[FAN], inout int nearest[FAN]) {
    [[unroll]] for (int j = 0; j < count; j++) {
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

/// Going down a column, the row of the nearest site never decreases. So FAN rows, `stride` apart, need only search
/// between the answers of the `coarse` rows around them. The last level outputs the distance, and the others the row.
/// @lookup cells
/// @componentwise
/// @distance
/// @takes edge
/// @workgroup TEAM > 1 ? 16 : 32
/// @tile TEAM > 1 ? 16 : 32, TEAM > 1 ? 8 : 32
void distance_refine(Image cells, Image coarse, int stride, bool is_last) {
    ivec2 at = own_search();
    if (TEAM == 1 && (at.x >= umbra_extent.x || at.y * FAN >= umbra_extent.y))
        return;
    at.x = min(at.x, umbra_extent.x - 1);
    int first = int(umbra_texel(coarse, at).x);
    int last = int(umbra_texel(coarse, ivec2(at.x, min(at.y + 1, coarse.size.y - 1))).x);
    if (TEAM > 1) {
        int share = max(last - first, 0) / TEAM + 1;
        first += member() * share;
        last = min(last, first + share - 1);
    }
    uint best[FAN];
    int nearest[FAN];
    [[unroll]] for (int i = 0; i < FAN; i++) {
        best[i] = ~0u;
        nearest[i] = first;
    }
    int next = first;
    for (; LONG_BATCH > 2 && next + LONG_BATCH - 1 <= last; next += LONG_BATCH)
        try_rows(cells, at, stride, next, last, LONG_BATCH, best, nearest);
    for (; next <= last; next += 2)
        try_rows(cells, at, stride, next, last, 2, best, nearest);
    [[unroll]] for (int i = 0; i < FAN; i++) {
        if (TEAM > 1)
            offer(i, best[i], nearest[i]);
        else
            umbra_emit(ivec2(at.x, at.y * FAN + i), vec4(is_last ? sqrt(float(best[i])) : float(nearest[i])));
    }
    if (TEAM > 1) {
        barrier();
        umbra_emit(umbra_thread, vec4(best_row(member())));
    }
}
