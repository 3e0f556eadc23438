// Walking a tree of boxes with no stack. Node 1 is the root, and the children of node n are 2n and 2n + 1.

const float FAR = 1e15;

// The walk ends at node 0. Each bit of `trail` marks a sibling that is still to be visited, with the deepest in the
// lowest bit.
struct Walk {
    int node, trail;
};

void go_down(inout Walk walk, bool is_second_first) {
    walk = Walk(2 * walk.node + int(is_second_first), 2 * walk.trail + 1);
}

void go_on(inout Walk walk) {
    int up = findLSB(walk.trail);
    walk = Walk((walk.node >> up) ^ 1, (walk.trail >> up) ^ 1);
}

float squared_gap(vec4 bounds, vec2 p) {
    vec2 gap = p - min(max(p, bounds.xy), bounds.zw);
    return dot(gap, gap);
}

// Reads an integer from a table that starts at `table` and packs four to a vector.
int entry_of(int table, int index) {
    return int(umbra_lists[table + (index >> 2)][index & 3]);
}
