// Points each run at its root. For each word it stores the number of its runs that are roots, and in the upper bits
// which ones they are.
#include "runs.glsl"

layout(local_size_x = 32, local_size_y = 4) in;
layout(binding = 2) writeonly buffer Roots { uint roots[]; };

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    uint word = read_word(cell), which = 0;
    for (uint starts = run_starts(word); starts != 0; starts &= starts - 1) {
        uint node = node_at(cell, word, findLSB(starts)), root = root_of(node);
        if (root == node)
            which |= 1u << (node - 1) % 16;
        else
            atomicMax(links[node - 1], ~root);
    }
    if (all(lessThan(cell, textureSize(words, 0))))
        roots[index_of(cell)] = which << 16 | uint(bitCount(which));
}
