/// Copies a flat image to one layer of a stack.
/// @constant format FORMAT
layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D src;
layout(binding = 1, FORMAT) uniform writeonly image2DArray stack;
layout(push_constant) uniform Place { int layer; };

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    if (all(lessThan(at, imageSize(stack).xy)))
        imageStore(stack, ivec3(at, layer), texelFetch(src, at, 0));
}
