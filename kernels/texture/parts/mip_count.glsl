// The histogram of a level's alphas. A workgroup counts 128 x 128 texels. Each layer of a stack has its own.
#include "mip_values.glsl"
#include "texels.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 1) buffer Counts { uint counts[]; };

shared uint own[LAST_STEP + 1];

void main() {
    for (uint i = gl_LocalInvocationIndex; i <= LAST_STEP; i += 128)
        own[i] = 0;
    barrier();
    ivec2 corner = ivec2(gl_WorkGroupID.xy) * 128, end = min(corner + 128, textureSize(src, 0).xy);
    for (int y = corner.y + int(gl_LocalInvocationID.y); y < end.y; y += 8)
        for (int x = corner.x + int(gl_LocalInvocationID.x); x < end.x; x += 16)
            atomicAdd(own[step_of(texel(ivec3(x, y, gl_WorkGroupID.z)).a)], 1u);
    barrier();
    for (uint i = gl_LocalInvocationIndex; i <= LAST_STEP; i += 128)
        if (own[i] > 0)
            atomicAdd(counts[(LAYOUT == 3 ? 4096 * gl_WorkGroupID.z : 0) + i], own[i]);
}
