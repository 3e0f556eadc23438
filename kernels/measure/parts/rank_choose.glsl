// For each channel, chooses the next byte of the wanted key from the counts, and clears the counts.
/// @constant format FORMAT
#include "rank.glsl"
#include "scan.glsl"

layout(local_size_x = 128) in;
layout(binding = 1, FORMAT) uniform writeonly image2D result;
layout(push_constant) uniform Byte { uint shift, share; }; // in units of 2^-32

shared uint found[4], ranks[4];

void main() {
    uint thread = gl_LocalInvocationIndex;
    uvec4 wanted = search.rank, totals;
    if (thread < 4)
        found[thread] = search.found[thread], ranks[thread] = 0;
    for (uint channel = 0; channel < 4; channel++) {
        uint at = 256 * channel + 2 * thread, total, whole, part;
        uvec2 own = uvec2(search.counts[at], search.counts[at + 1]);
        search.counts[at] = search.counts[at + 1] = 0;
        uint before = sum_before(own.x + own.y, total);
        totals[channel] = total;
        umulExtended(total, share, whole, part);
        uint rank = (shift == 24 ? max(whole + uint(part > 0), 1) - 1 : wanted[channel]) - before;
        if (rank < own.x + own.y) {
            found[channel] |= (2 * thread + uint(rank >= own.x)) << shift;
            ranks[channel] = rank >= own.x ? rank - own.x : rank;
        }
    }
    barrier();
    if (thread == 0) {
        search.found = uvec4(found[0], found[1], found[2], found[3]);
        search.rank = uvec4(ranks[0], ranks[1], ranks[2], ranks[3]);
        vec4 values = vec4(value_of(found[0]), value_of(found[1]), value_of(found[2]), value_of(found[3]));
        values = mix(values, vec4(0), equal(totals, uvec4(0)));
        imageStore(result, ivec2(0), ALPHA_IS_DATA ? values : vec4(values.rgb, 1));
    }
}
