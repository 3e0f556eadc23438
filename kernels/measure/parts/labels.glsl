// A component's label follows from the number of roots before its own.
#include "runs.glsl"

layout(binding = 2) readonly buffer Roots { uint roots[]; };
layout(binding = 3) readonly buffer Rows { uint rows[]; };

uint label_at(ivec2 cell, uint word, int bit) {
    uint root = parent_of(node_at(cell, word, bit)) - 1, noted = roots[root / 16];
    uint before = rows[root / 16 / uint(textureSize(words, 0).x)] + (noted & 0xffff);
    return before + uint(bitCount(noted >> 16 & ((2u << root % 16) - 1)));
}
