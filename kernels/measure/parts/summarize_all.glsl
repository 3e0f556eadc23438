// One workgroup merges the squares' summaries into a running one, and writes the result so far. That is one STATISTIC,
// or all of the first three, and goes to a buffer or side by side in an image.
/// @constant macro TO_BUFFER
/// @constant int STATISTIC
/// @constant bool IS_OPAQUE
/// @constant format FORMAT
#extension GL_EXT_control_flow_attributes : require
#include "summary.glsl"

const int LEAST = 0, MOST = 1, MEAN = 2, ROOT_OF_MEAN = 3, ALL = 4;
const int AT_ONCE = 8;

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D src;
layout(binding = 1) buffer Totals { Summary running; } totals;
#if TO_BUFFER
layout(binding = 2) writeonly buffer Result { vec4 values[3]; } result;
#else
layout(binding = 2, FORMAT) uniform writeonly image2D result;
#endif
layout(push_constant) uniform Step { bool is_first; };

void put(int statistic, vec4 value, bvec4 is_empty) {
    if (STATISTIC != statistic && (STATISTIC != ALL || statistic == ROOT_OF_MEAN))
        return;
    value = mix(value, vec4(0), is_empty);
#if TO_BUFFER
    result.values[statistic] = value;
#else
    imageStore(result, ivec2(STATISTIC == ALL ? statistic : 0, 0), IS_OPAQUE ? vec4(value.rgb, 1) : value);
#endif
}

Summary square_at(ivec2 at) {
    return Summary(EXTREMES ? texelFetch(src, at, 0) : EMPTY.least, EXTREMES ? texelFetch(src, at + ivec2(1, 0), 0) : EMPTY.most,
                   MEANS ? texelFetch(src, at + ivec2(2, 0), 0) : EMPTY.mean, texelFetch(src, at + ivec2(3, 0), 0));
}

void main() {
    ivec2 size = textureSize(src, 0);
    Summary own = EMPTY;
    for (int y = int(gl_LocalInvocationID.y); y < size.y; y += 8 * AT_ONCE) {
        for (int x = 4 * int(gl_LocalInvocationID.x); x < size.x; x += 4 * 16) {
            Summary squares[AT_ONCE];
            [[unroll]] for (int i = 0; i < AT_ONCE; i++)
                squares[i] = square_at(ivec2(x, min(y + 8 * i, size.y - 1)));
            [[unroll]] for (int i = 0; i < AT_ONCE; i++)
                if (y + 8 * i < size.y)
                    own = merge(own, squares[i]);
        }
    }
    own = merge_group(own);
    if (gl_LocalInvocationIndex != 0)
        return;
    if (!is_first)
        own = merge(totals.running, own);
    totals.running = own;
    bvec4 is_empty = equal(own.weight, vec4(0));
    put(LEAST, own.least, is_empty);
    put(MOST, own.most, is_empty);
    put(MEAN, own.mean, is_empty);
    put(ROOT_OF_MEAN, sqrt(own.mean), is_empty);
}
