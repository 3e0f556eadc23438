#extension GL_EXT_control_flow_attributes : require

/// The mean of each block of BLOCK pixels: the area filter, where the sizes divide.
/// @componentwise
void resize_blocks(Image src) {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy), corner = min(at, umbra_extent - 1) * BLOCK;
    vec4 sum = vec4(0);
    [[unroll]] for (int y = 0; y < BLOCK.y; y++)
        [[unroll]] for (int x = 0; x < BLOCK.x; x++)
            sum += umbra_weigh(umbra_texel(src.slot, corner + ivec2(x, y)));
    umbra_emit(at, umbra_unweigh(sum / float(BLOCK.x * BLOCK.y)));
}
