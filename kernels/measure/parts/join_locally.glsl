// Joins the runs of each block of words in shared memory, where following a link is much faster. Each run then starts
// in the global forest with a link to its block's root.
#include "contacts.glsl"

layout(local_size_x = LOCAL_WORDS.x, local_size_y = LOCAL_WORDS.y) in;
layout(binding = 1) writeonly buffer Forest { uint forest[]; };

uint in_whole_forest(uint node) {
    uint index = (node - 1) / 16;
    uvec2 cell = gl_WorkGroupID.xy * uvec2(LOCAL_WORDS) + uvec2(index % LOCAL_WORDS.x, index / LOCAL_WORDS.x);
    return 16 * (cell.y * textureSize(words, 0).x + cell.x) + (node - 1) % 16 + 1;
}

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    uint own = read_word(cell);
    for (uint starts = run_starts(own); starts != 0; starts &= starts - 1)
        links[node_at(cell, own, findLSB(starts)) - 1] = 0;
    barrier();
    if (own != 0)
        join_word(cell, own);
    barrier();
    for (uint starts = run_starts(own); starts != 0; starts &= starts - 1) {
        uint node = node_at(cell, own, findLSB(starts)), root = root_of(node);
        forest[in_whole_forest(node) - 1] = root == node ? 0 : ~in_whole_forest(root);
    }
}
