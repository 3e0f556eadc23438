#include "distance_team.glsl"

// The least squared distance that any member of each team has found.
shared uint bounds[TEAMS];

/// For every `stride`th row, the row that holds the nearest site. It searches outwards until no
/// further row could be nearer.
/// @lookup cells
/// @emits float
/// @takes edge
/// @workgroup max(16, umbra_row_threads)
/// @tile max(16, umbra_row_threads), 128 / max(16, umbra_row_threads) / TEAM
void distance_seed(Image cells, int stride) {
    ivec2 at = own_search();
    if (TEAM == 1 && any(greaterThanEqual(at, umbra_extent)))
        return;
    int x = min(at.x, umbra_extent.x - 1), last = cells.size.y - 1, y = min(at.y * stride, last), nearest = y;
    uint best = row_cost(cells, x, y), bound = best;
    ivec2 ends = cells.edge == UMBRA_WRAP ? y + ivec2(-1, 1) * (last / 2 + 1) : ivec2(0, last);
    if (TEAM > 1) {
        if (member() == 0)
            bounds[gl_LocalInvocationID.x] = best;
        barrier();
    }
    // Rows that could only tie are searched too, so that the answer does not depend on how the members race.
    for (int reach = 1 + 4 * member(); uint(reach * reach) <= bound && reach <= max(y - ends.x, ends.y - y); reach += 4 * TEAM) {
        [[unroll]] for (int i = 0; i < 8; i++) {
            int row = clamp(i < 4 ? y - reach - i : y + reach + i - 4, ends.x, ends.y);
            uint cost = row_cost(cells, x, row) + uint((row - y) * (row - y));
            nearest = cost < best ? row : nearest;
            best = min(best, cost);
        }
        bound = TEAM > 1 ? min(best, atomicMin(bounds[gl_LocalInvocationID.x], best)) : best;
    }
    if (TEAM > 1) {
        offer(0, best, nearest);
        barrier();
        nearest = best_row(0);
    }
    if (member() == 0)
        umbra_emit(at, vec4(nearest));
}
