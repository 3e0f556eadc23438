#extension GL_EXT_control_flow_attributes : require

// Where the centre of pixel `at`, of `to` pixels, lies among `from`: a whole pixel and a fraction.
// It is worked out in integers, as a float would be a thousandth of a pixel out at the far side.
int source_of(int at, int from, int to, out float fraction) {
    uint numerator = uint(2 * at + 1) * uint(from), denominator = uint(2 * to);
    uint whole = numerator / denominator;
    fraction = float(numerator - whole * denominator) / float(denominator);
    return int(whole);
}

// How much of a pixel that is `offset` from the centre lies under a box of that `width`.
float coverage(float offset, float width) {
    return max(min(offset + 0.5, 0.5 * width) - max(offset - 0.5, -0.5 * width), 0.0);
}
