// One group merges the tiles' summaries into the least, most and mean: a buffer, or three pixels.
#include "summary.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D src;
#if TO_BUFFER
layout(binding = 1) writeonly buffer Result { vec4 values[3]; } result;
#else
layout(binding = 1, rgba32f) uniform writeonly image2D result;
#endif

void put(int index, vec4 value) {
#if TO_BUFFER
    result.values[index] = value;
#else
    imageStore(result, ivec2(index, 0), value);
#endif
}

void main() {
    ivec2 size = textureSize(src, 0);
    Summary own = EMPTY;
    for (int y = int(gl_LocalInvocationID.y); y < size.y; y += 8)
        for (int x = 4 * int(gl_LocalInvocationID.x); x < size.x; x += 4 * 16)
            own = merge(own, Summary(texelFetch(src, ivec2(x, y), 0), texelFetch(src, ivec2(x + 1, y), 0),
                                     texelFetch(src, ivec2(x + 2, y), 0), texelFetch(src, ivec2(x + 3, y), 0)));
    own = merge_group(own);
    if (gl_LocalInvocationIndex == 0) {
        bvec4 is_empty = equal(own.count, vec4(0));
        put(0, mix(own.least, vec4(0), is_empty));
        put(1, mix(own.most, vec4(0), is_empty));
        put(2, own.mean);
    }
}
