// A thread writes four pixels of a column, because it is several times as fast when neighbouring threads write
// neighbouring pixels.
#extension GL_EXT_control_flow_attributes : require
#include "labels.glsl"

layout(local_size_x = 32, local_size_y = 4) in;
layout(binding = 4, r32f) uniform writeonly image2D dst;

void main() {
    ivec2 first = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, 4);
    uint labels[4];
    [[unroll]] for (int i = 0; i < 4; i++) {
        ivec2 cell = ivec2(first.x / 32, first.y + i);
        uint word = read_word(cell);
        labels[i] = (word >> first.x % 32 & 1) == 0 ? 0 : label_at(cell, word, first.x % 32);
    }
    [[unroll]] for (int i = 0; i < 4; i++)
        if (all(lessThan(first + ivec2(0, i), imageSize(dst))))
            imageStore(dst, first + ivec2(0, i), vec4(labels[i]));
}
