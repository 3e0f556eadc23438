// Lists the keys of the peaks in a `band` of a tile's rows, in any order, and those of the highest peaks so far. Each
// workgroup takes a rectangle, and reserves room for all of its peaks at once.
#include "peaks.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D peaks;
layout(binding = 1) readonly buffer Best { uint count; uvec2 keys[]; } best;
layout(binding = 2) buffer Found { uint count; uvec2 keys[]; } found;
layout(push_constant) uniform Tile { uvec2 origin; ivec2 band; uint whole_width; };

// An invocation takes a column of this many pixels, and has a bit for each.
const int ROWS = 32;

shared uint in_group, group_start;

void main() {
    if (gl_LocalInvocationIndex == 0)
        in_group = 0;
    barrier();
    ivec2 top = ivec2(gl_WorkGroupID.xy) * ivec2(16, 8 * ROWS) + ivec2(gl_LocalInvocationID.xy) + ivec2(0, band.x);
    ivec2 end = min(textureSize(peaks, 0), ivec2(1 << 30, band.y));
    uint rows = 0;
    for (int row = 0; row < ROWS; row++) {
        ivec2 at = top + ivec2(0, 8 * row);
        rows |= uint(all(lessThan(at, end)) && texelFetch(peaks, min(at, end - 1), 0).r > -3.4028234e38) << row;
    }
    uint next = atomicAdd(in_group, bitCount(rows));
    barrier();
    if (gl_LocalInvocationIndex == 0)
        group_start = atomicAdd(found.count, in_group);
    barrier();
    for (next += group_start; rows != 0; rows &= rows - 1) {
        ivec2 at = top + ivec2(0, 8 * findLSB(rows));
        uvec2 place = origin + uvec2(at);
        found.keys[next++] = uvec2(ordered_bits(texelFetch(peaks, at, 0).r), ~(place.y * whole_width + place.x));
    }
    for (uint i = gl_LocalInvocationIndex; gl_WorkGroupID.xy == uvec2(0) && i < best.count; i += THREADS)
        found.keys[atomicAdd(found.count, 1u)] = best.keys[i];
}
