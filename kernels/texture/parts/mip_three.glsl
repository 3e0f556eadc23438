// Makes several levels from one read of an image whose sides are multiples of 8. That image is the first level if
// IS_FIRST is set, and otherwise a level's means. The kernel copies that level if COPIES is set, writes the next two,
// and stores the means of the one after.
#extension GL_EXT_control_flow_attributes : require
#include "mip_values.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D src;
layout(binding = 1, FORMAT) uniform writeonly image2D level_1;
layout(binding = 2, FORMAT) uniform writeonly image2D level_2;
layout(binding = 3, rgba32f) uniform writeonly image2D means;
#if COPIES
layout(binding = 4, FORMAT) uniform writeonly image2D level_0;
#endif

// A thread reads 2 x 8 texels, which are the left or right halves of two texels of level 2.
shared vec4 halves[2][128];

void halve_column(ivec2 at) {
    vec4 texels[16], halved[4];
    [[unroll]] for (int i = 0; i < 16; i++)
        texels[i] = texelFetch(src, at * ivec2(2, 8) + ivec2(i % 2, i / 2), 0);
    [[unroll]] for (int i = 0; i < 16; i++) {
#if COPIES
        imageStore(level_0, at * ivec2(2, 8) + ivec2(i % 2, i / 2), IS_FIRST ? texels[i] : from_mean(texels[i]));
#endif
        texels[i] = 0.25 * (IS_FIRST ? to_mean(texels[i]) : texels[i]);
    }
    [[unroll]] for (int i = 0; i < 4; i++) {
        halved[i] = texels[4 * i] + texels[4 * i + 1] + texels[4 * i + 2] + texels[4 * i + 3];
        imageStore(level_1, at * ivec2(1, 4) + ivec2(0, i), from_mean(halved[i]));
    }
    [[unroll]] for (int i = 0; i < 2; i++)
        halves[i][gl_LocalInvocationIndex] = 0.25 * halved[2 * i] + 0.25 * halved[2 * i + 1];
}

vec4 quartered(uint row, uint thread) {
    return halves[row][thread] + halves[row][thread ^ 1];
}

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    uint thread = gl_LocalInvocationIndex;
    bool is_inside = all(lessThan(at / ivec2(4, 1), imageSize(means)));
    if (is_inside)
        halve_column(at);
    barrier();
    if (is_inside)
        imageStore(level_2, ivec2(at.x / 2, 2 * at.y + at.x % 2), from_mean(quartered(thread % 2, thread)));
    if (is_inside && thread % 4 == 0)
        imageStore(means, at / ivec2(4, 1),
                   0.25 * quartered(0, thread) + 0.25 * quartered(1, thread) + 0.25 * quartered(0, thread + 2) +
                       0.25 * quartered(1, thread + 2));
}
