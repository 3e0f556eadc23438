// Connected components, as a union-find forest. A mask is packed into words of 32 pixels, and each run of ones within a
// word is a node. Nodes are numbered from 1 in raster order, 16 to a word, and a parent always comes before its child.
// So a component's root is its first run, however the threads race. Node 0 is an extra root, for the runs that are to
// be kept.
#include "words.glsl"

// With IS_LOCAL, the forest is that of the workgroup's own words, and lies in shared memory.
/// @constant macro IS_LOCAL
const ivec2 LOCAL_WORDS = ivec2(4, 32);

// Each node's parent, with its bits inverted, so that 0 marks a root.
#if IS_LOCAL
shared uint links[16 * LOCAL_WORDS.x * LOCAL_WORDS.y];
#else
layout(binding = 1) coherent buffer Links { uint links[]; };
#endif

uint index_of(ivec2 cell) {
    ivec2 local = cell & LOCAL_WORDS - 1;
    return uint(IS_LOCAL != 0 ? local.y * LOCAL_WORDS.x + local.x : cell.y * textureSize(words, 0).x + cell.x);
}

uint run_starts(uint word) {
    return word & ~(word << 1);
}

// The run that holds a bit of a word.
uint node_at(ivec2 cell, uint word, int bit) {
    return 16 * index_of(cell) + uint(findMSB(~word & ((1u << bit) - 1)) + 1) / 2 + 1;
}

// The ones of a word from that bit up to the next zero.
uint run_from(uint word, int bit) {
    return word & ~(word + (1u << bit));
}

uint parent_of(uint node) {
    uint link = node == 0 ? 0 : links[node - 1];
    return link == 0 ? node : ~link;
}

// It halves the path as it goes.
uint root_of(uint node) {
    for (uint parent = parent_of(node); parent != node; parent = parent_of(node)) {
        uint grandparent = parent_of(parent);
        if (grandparent != parent)
            atomicMax(links[node - 1], ~grandparent);
        node = grandparent;
    }
    return node;
}
