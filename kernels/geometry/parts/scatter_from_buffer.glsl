// Converts a buffer of items, each of a few floats, to an image of items.
#include "scatter_items.glsl"

layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Items { float items[]; };
layout(binding = 1, rgba32f) uniform writeonly image2D dst;
layout(push_constant) uniform Layout { int count, floats; };

void main() {
    int number = int(gl_GlobalInvocationID.y * ITEMS_A_ROW + gl_GlobalInvocationID.x);
    vec4 item = vec4(0);
    for (int i = 0; i < 4; i++)
        item[i] = number < count && i < floats ? items[number * floats + i] : 0.0;
    imageStore(dst, ivec2(gl_GlobalInvocationID.xy), item);
}
