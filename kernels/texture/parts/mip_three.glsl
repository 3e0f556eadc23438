// The first levels of an image whose sides 8 divides, from one read of it. It COPIES level 0, writes the next two,
// and leaves the means of level 3.
#include "mip_values.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D src;
layout(binding = 1, FORMAT) uniform writeonly image2D level_1;
layout(binding = 2, FORMAT) uniform writeonly image2D level_2;
layout(binding = 3, rgba32f) uniform writeonly image2D means;
#if COPIES
layout(binding = 4, FORMAT) uniform writeonly image2D level_0;
#endif

shared vec4 halved[8][17];

vec4 mean_of_four(ivec2 at) {
    return 0.25 * (halved[at.y][at.x] + halved[at.y][at.x + 1] + halved[at.y + 1][at.x] + halved[at.y + 1][at.x + 1]);
}

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy), own = ivec2(gl_LocalInvocationID.xy), group = ivec2(gl_WorkGroupID.xy);
    if (all(lessThan(at, imageSize(level_1)))) {
        vec4 a = texelFetch(src, 2 * at, 0), b = texelFetch(src, 2 * at + ivec2(1, 0), 0);
        vec4 c = texelFetch(src, 2 * at + ivec2(0, 1), 0), d = texelFetch(src, 2 * at + 1, 0);
#if COPIES
        imageStore(level_0, 2 * at, a);
        imageStore(level_0, 2 * at + ivec2(1, 0), b);
        imageStore(level_0, 2 * at + ivec2(0, 1), c);
        imageStore(level_0, 2 * at + 1, d);
#endif
        halved[own.y][own.x] = 0.25 * (to_mean(a) + to_mean(b) + to_mean(c) + to_mean(d));
        imageStore(level_1, at, from_mean(halved[own.y][own.x]));
    }
    barrier();
    int thread = int(gl_LocalInvocationIndex);
    ivec2 second = ivec2(thread % 8, thread / 8), third = ivec2(thread % 4, thread / 4 - 8);
    if (thread < 32 && all(lessThan(group * ivec2(8, 4) + second, imageSize(level_2))))
        imageStore(level_2, group * ivec2(8, 4) + second, from_mean(mean_of_four(2 * second)));
    if (thread / 8 == 4 && all(lessThan(group * ivec2(4, 2) + third, imageSize(means))))
        imageStore(means, group * ivec2(4, 2) + third,
                   0.25 * (mean_of_four(4 * third) + mean_of_four(4 * third + ivec2(2, 0)) +
                           mean_of_four(4 * third + ivec2(0, 2)) + mean_of_four(4 * third + 2)));
}
