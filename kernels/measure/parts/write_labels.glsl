// A thread writes four pixels of a row, and looks each run up once.
#include "labels.glsl"

layout(local_size_x = 32, local_size_y = 4) in;
layout(binding = 4, r32f) uniform writeonly image2D dst;

void main() {
    ivec2 first = ivec2(gl_GlobalInvocationID.xy) * ivec2(4, 1), cell = first / ivec2(32, 1);
    uint word = read_word(cell), label = 0;
    for (int i = 0; i < 4; i++) {
        int bit = first.x % 32 + i;
        label = (word >> bit & 1) == 0 ? 0 : label != 0 ? label : label_at(cell, word, bit);
        if (all(lessThan(first + ivec2(i, 0), imageSize(dst))))
            imageStore(dst, first + ivec2(i, 0), vec4(label));
    }
}
