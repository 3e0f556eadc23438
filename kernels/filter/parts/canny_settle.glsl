// Hysteresis within a block of LINES words, one block for each thread. Only the weak edges that reach the block's sides
// stay undecided, so that few runs go into the union-find forest.
#extension GL_EXT_control_flow_attributes : require
/// @constant int LINES
#include "../../measure/parts/words.glsl"

layout(local_size_x = 32, local_size_y = 4) in;
layout(binding = 1, rgba32f) uniform writeonly image2D dst;

// Fills from each seed to the top of its run, which is as far as a carry propagates.
uint fill_up(uint seeds, uint within) {
    return seeds | within & ~(within + seeds);
}

uint spread(uint own, uint beside, uint within) {
    uint seeds = (own | beside << 1 | beside | beside >> 1) & within;
    return bitfieldReverse(fill_up(bitfieldReverse(fill_up(seeds, within)), bitfieldReverse(within)));
}

void flood(inout uint lit[LINES], uint within[LINES]) {
    for (uint gained = 1; gained != 0;) {
        [[unroll]] for (int i = 0; i < LINES; i++)
            lit[i] = spread(lit[i], lit[max(i - 1, 0)], within[i]);
        gained = 0;
        [[unroll]] for (int i = LINES - 2; i >= 0; i--) {
            uint before = lit[i];
            lit[i] = spread(before, lit[i + 1], within[i]);
            gained |= lit[i] ^ before;
        }
    }
}

void main() {
    ivec2 first = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, LINES);
    uint weak[LINES], sure[LINES], open[LINES];
    [[unroll]] for (int i = 0; i < LINES; i++) {
        uvec2 both = read_words(first + ivec2(0, i));
        weak[i] = both.x, sure[i] = both.y;
    }
    flood(sure, weak);
    [[unroll]] for (int i = 0; i < LINES; i++) {
        weak[i] &= ~sure[i];
        open[i] = weak[i] & (i == 0 || i == LINES - 1 ? ~0u : 0x80000001u);
    }
    flood(open, weak);
    [[unroll]] for (int i = 0; i < LINES; i++)
        if (all(lessThan(first + ivec2(0, i), imageSize(dst))))
            imageStore(dst, first + ivec2(0, i), vec4(open[i] & 0xffff, open[i] >> 16, sure[i] & 0xffff, sure[i] >> 16));
}
