#extension GL_EXT_control_flow_attributes : require

// Further than any two pixels are apart, yet a squared distance still fits in 32 bits.
const int FAR = 46341;

uint bits_of(vec4 cell) {
    return uint(cell.x) | uint(cell.y) << 16;
}

// With a wrapped edge, rows go on past the top and the bottom.
int row_inside(Image cells, int y) {
    return cells.edge == UMBRA_WRAP ? umbra_wrap(ivec2(0, y), cells.size).y : y;
}

// How far the nearest site in a pixel's own row lies to its left, and to its right.
ivec2 row_gaps(Image cells, int x, int y) {
    vec4 cell = umbra_texel(cells, ivec2(x >> 5, row_inside(cells, y)));
    uint bits = bits_of(cell), before = bits << (31 - (x & 31)), after = bits >> (x & 31);
    return ivec2(before != 0 ? 31 - findMSB(before) : x - int(cell.z), after != 0 ? findLSB(after) : int(cell.w) - x);
}

// The squared distance to the nearer of those two sites.
uint row_cost(Image cells, int x, int y) {
    ivec2 gaps = row_gaps(cells, x, y);
    uint gap = uint(min(min(gaps.x, gaps.y), FAR));
    return gap * gap;
}
