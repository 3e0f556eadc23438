// One step of the radix select. The histograms of the earlier steps give the first `known` bytes of the lowest key to
// keep. This step counts the next byte of the keys that start with those bytes. Once all bytes are known, it keeps
// every key from that one up.
#include "peaks.glsl"

layout(local_size_x = THREADS) in;
layout(binding = 0) readonly buffer Found { uint count; uvec2 keys[]; } found;
layout(binding = 1) buffer Histograms { uint counts[KEY_BYTES][DIGITS]; } histograms;
layout(binding = 2) buffer Best { uint count; uvec2 keys[]; } best;
layout(push_constant) uniform Step { uint known, wanted; };

shared uint counts[KEY_BYTES][DIGITS];
shared uvec2 lowest, known_bits;

// A key that has only byte number `place`, counted from the most significant.
uvec2 key_with(uint place, uint digit) {
    uint word = digit << 24 - 8 * (place & 3);
    return place < 4 ? uvec2(word, 0) : uvec2(0, word);
}

// If fewer keys exist than are wanted, the lowest key that is kept ends as 0.
void follow_histograms() {
    uvec2 key = uvec2(0), mask = uvec2(0);
    uint left = wanted;
    for (uint place = 0; place < known; place++) {
        uint digit = DIGITS - 1;
        for (; digit > 0 && counts[place][digit] < left; digit--)
            left -= counts[place][digit];
        key |= key_with(place, digit);
        mask |= key_with(place, DIGITS - 1);
    }
    lowest = key, known_bits = mask;
}

void main() {
    if (gl_WorkGroupID.x * THREADS >= found.count)
        return;
    for (uint i = gl_LocalInvocationIndex; i < KEY_BYTES * DIGITS; i += THREADS)
        counts[i / DIGITS][i % DIGITS] = i / DIGITS < known ? histograms.counts[i / DIGITS][i % DIGITS] : 0;
    barrier();
    if (gl_LocalInvocationIndex == 0)
        follow_histograms();
    barrier();
    for (uint i = gl_GlobalInvocationID.x; i < found.count; i += gl_NumWorkGroups.x * THREADS) {
        uvec2 key = found.keys[i];
        if (known == KEY_BYTES && !is_greater(lowest, key))
            best.keys[atomicAdd(best.count, 1u)] = key;
        if (known < KEY_BYTES && (key & known_bits) == lowest)
            atomicAdd(counts[known][(known < 4 ? key.x : key.y) >> 24 - 8 * (known & 3) & DIGITS - 1], 1u);
    }
    barrier();
    for (uint digit = gl_LocalInvocationIndex; known < KEY_BYTES && digit < DIGITS; digit += THREADS)
        if (counts[known][digit] > 0)
            atomicAdd(histograms.counts[known][digit], counts[known][digit]);
}
