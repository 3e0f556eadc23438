// A coarse level has few pixels and long searches, which would leave a GPU waiting for memory. There a TEAM of eight
// threads, which is a column of the workgroup, shares each search. Elsewhere a team is one thread.
/// @constant int TEAM = 1
#include "distance_cells.glsl"

const int FAN = 8, TEAMS = TEAM > 1 ? int(gl_WorkGroupSize.x) : 1;

// What each member of each team has found: a squared distance, and the row that gives it.
shared uvec2 offers[TEAM > 1 ? FAN : 1][TEAM][TEAMS];

int member() {
    return TEAM > 1 ? int(gl_LocalInvocationID.y) : 0;
}

// Which search this thread works on.
ivec2 own_search() {
    return ivec2(umbra_thread.x, TEAM > 1 ? umbra_group.y : umbra_thread.y);
}

void offer(int slot, uint cost, int row) {
    offers[slot][member()][gl_LocalInvocationID.x] = uvec2(cost, row);
}

// The row of the best offer, or of the first among equals. A barrier must come before it.
int best_row(int slot) {
    uvec2 best = offers[slot][0][gl_LocalInvocationID.x];
    [[unroll]] for (int other = 1; other < TEAM; other++) {
        uvec2 next = offers[slot][other][gl_LocalInvocationID.x];
        best = mix(best, next, bvec2(next.x < best.x));
    }
    return int(best.y);
}
