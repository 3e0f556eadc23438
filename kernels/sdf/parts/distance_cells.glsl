#extension GL_EXT_control_flow_attributes : require

// Further than any two pixels are apart, yet a squared distance still fits in 32 bits.
const int FAR = 46341;

uint bits_of(vec4 cell) {
    return uint(cell.x) | uint(cell.y) << 16;
}

// The squared distance from a pixel to the nearest site in its own row.
uint row_cost(Image cells, int x, int y) {
    vec4 cell = umbra_texel(cells.slot, ivec2(x >> 5, y));
    uint bits = bits_of(cell), before = bits << (31 - (x & 31)), after = bits >> (x & 31);
    int left = before != 0 ? 31 - findMSB(before) : x - int(cell.z);
    int right = after != 0 ? findLSB(after) : int(cell.w) - x;
    uint gap = uint(min(min(left, right), FAR));
    return gap * gap;
}
