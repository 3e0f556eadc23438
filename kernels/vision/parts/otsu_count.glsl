// Each workgroup counts a square in shared memory, and then adds that to the histogram.
#include "otsu.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D luma;
layout(binding = 1) uniform sampler2D extremes;
layout(binding = 2) buffer Histogram { uint counts[BINS]; } histogram;
layout(push_constant) uniform Square { int side; };

shared uint counts[BINS];

void main() {
    for (uint bin = gl_LocalInvocationIndex; bin < BINS; bin += 128)
        counts[bin] = 0;
    barrier();
    float least = texelFetch(extremes, ivec2(0, 0), 0).r, most = texelFetch(extremes, ivec2(1, 0), 0).r;
    ivec2 corner = ivec2(gl_WorkGroupID.xy) * side, end = min(corner + side, textureSize(luma, 0));
    for (int y = corner.y + int(gl_LocalInvocationID.y); y < end.y; y += 8) {
        for (int x = corner.x + int(gl_LocalInvocationID.x); x < end.x; x += 16) {
            vec4 pixel = texelFetch(luma, ivec2(x, y), 0);
            if (pixel.a > 0.0 && !isnan(pixel.r))
                atomicAdd(counts[bin_of(pixel.r, least, most)], 1u);
        }
    }
    barrier();
    for (uint bin = gl_LocalInvocationIndex; bin < BINS; bin += 128)
        if (counts[bin] > 0)
            atomicAdd(histogram.counts[bin], counts[bin]);
}
