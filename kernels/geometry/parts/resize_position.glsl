#extension GL_EXT_control_flow_attributes : require

// Where the centre of pixel `at` lies in a source that has `from` pixels for every `to`, as a whole pixel and a
// fraction. A float would be off by a thousandth of a pixel at the far side, so it gives only a first estimate. The
// remainder is small, so it is exact in integers even if their products wrap.
int source_of(int at, int from, int to, out float fraction) {
    uint start = uint((float(at) + 0.5) * (float(from) / float(to) * 0.999999)), denominator = uint(2 * to);
    uint rest = uint(2 * at + 1) * uint(from) - start * denominator, more = rest / denominator;
    fraction = float(rest - more * denominator) / float(denominator);
    return int(start + more);
}

// How much of a pixel that is `offset` from the centre lies under a box of that `width`.
float coverage(float offset, float width) {
    return max(min(offset + 0.5, 0.5 * width) - max(offset - 0.5, -0.5 * width), 0.0);
}
