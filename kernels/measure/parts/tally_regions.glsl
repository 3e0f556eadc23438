// A thread goes down `height` words, and adds to a component's tally only when it moves on to another component.
#include "labels.glsl"
#include "tally.glsl"

layout(local_size_x = 32, local_size_y = 4) in;
layout(binding = 4) buffer Tallies { Tally tallies[]; };
layout(push_constant) uniform Column { int height; };

uint label = 0, area = 0;
uvec2 least, most, sum;

void hand_in() {
    if (label == 0)
        return;
    atomicAdd(tallies[label - 1].area, area);
    for (int axis = 0; axis < 2; axis++) {
        // The box of a large component seldom grows, and a read costs less than an atomic that many threads contend
        // for.
        if (~least[axis] > tallies[label - 1].least[axis])
            atomicMax(tallies[label - 1].least[axis], ~least[axis]);
        if (most[axis] > tallies[label - 1].most[axis])
            atomicMax(tallies[label - 1].most[axis], most[axis]);
        if (atomicAdd(tallies[label - 1].low[axis], sum[axis]) > ~sum[axis])
            atomicAdd(tallies[label - 1].high[axis], 1u);
    }
}

void main() {
    for (int row = 0; row < height; row++) {
        ivec2 cell = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, height) + ivec2(0, row);
        uint word = read_word(cell);
        for (uint starts = run_starts(word); starts != 0; starts &= starts - 1) {
            int bit = findLSB(starts);
            uint own = label_at(cell, word, bit), count = uint(bitCount(run_from(word, bit)));
            if (own > uint(tallies.length()))
                continue;
            uvec2 first = uvec2(32 * cell.x + bit, cell.y), end = first + uvec2(count, 1);
            if (own != label) {
                hand_in();
                label = own, area = 0, least = first, most = end, sum = uvec2(0);
            }
            area += count, least = min(least, first), most = max(most, end), sum += count * (first + end);
        }
    }
    hand_in();
}
