#extension GL_EXT_control_flow_attributes : require

/// A cell is 32 pixels of one row. Its bits go in x and y, 16 each, which a float holds exactly.
/// @workgroup 4, 32
void distance_pack(Image mask, float threshold, bool inverted) {
    ivec2 cell = umbra_thread;
    uint bits = 0;
    [[unroll]] for (int i = 0; i < 32; i++)
        bits |= (umbra_fetch(mask, ivec2(cell.x * 32 + i, cell.y)).x >= threshold) != inverted ? 1u << i : 0u;
    bits &= ~0u >> clamp(cell.x * 32 + 32 - mask.size.x, 0, 31);
    umbra_emit(cell, vec4(bits & 0xffffu, bits >> 16, 0, 0));
}
