// A summary of each square of TILE pixels a side. With VISIBLE_ONLY, transparent pixels are left out.
#extension GL_EXT_control_flow_attributes : require
#include "summary.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D src;
layout(binding = 1, rgba32f) uniform writeonly image2D dst;

const int ACROSS = TILE / 16, DOWN = TILE / 8;

void main() {
    ivec2 size = textureSize(src, 0), first = ivec2(gl_WorkGroupID.xy) * TILE + ivec2(gl_LocalInvocationID.xy);
    Summary own = EMPTY;
    for (int row = 0; row < DOWN; row++) {
        [[unroll]] for (int column = 0; column < ACROSS; column++) {
            ivec2 at = first + ivec2(16 * column, 8 * row);
            vec4 pixel = texelFetch(src, min(at, size - 1), 0);
            bool is_wanted = all(lessThan(at, size)) && (!VISIBLE_ONLY || pixel.a > 0.0);
            bvec4 counts = lessThan(floatBitsToInt(pixel) & 0x7fffffff, ivec4(is_wanted ? 0x7f800000 : 0));
            own.least = mix(own.least, min(own.least, pixel), counts);
            own.most = mix(own.most, max(own.most, pixel), counts);
            own.mean += mix(vec4(0), pixel, counts) * (1.0 / float(ACROSS * DOWN));
            own.count += vec4(counts);
        }
    }
    vec4 mean = clamp(own.mean * (float(ACROSS * DOWN) / own.count), own.least, own.most);
    own.mean = mix(vec4(0), mean, greaterThan(own.count, vec4(0)));
    own = merge_group(own);
    if (gl_LocalInvocationIndex == 0) {
        ivec2 at = ivec2(gl_WorkGroupID.xy) * ivec2(4, 1);
        imageStore(dst, at, own.least);
        imageStore(dst, at + ivec2(1, 0), own.most);
        imageStore(dst, at + ivec2(2, 0), own.mean);
        imageStore(dst, at + ivec2(3, 0), own.count);
    }
}
