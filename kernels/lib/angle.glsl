// Trigonometry that gives the same results on every device.

// (cos, sin) of some right angles plus `x` radians. Vulkan lets sin() be off by 2^-11, which is a pixel at a distance of
// 2,000, so these are Taylor series. They hold for an eighth of a turn each way.
vec2 umbra_near_right_angle(int quarters, float x) {
    float xx = x * x;
    vec2 series = vec2(1.0 / 40320.0, 1.0 / 362880.0) * xx - vec2(1.0 / 720.0, 1.0 / 5040.0);
    series = (series * xx + vec2(1.0 / 24.0, 1.0 / 120.0)) * xx - vec2(1.0 / 2.0, 1.0 / 6.0);
    vec2 near = (series * xx + 1.0) * vec2(1, x);
    near = (quarters & 1) == 0 ? near : vec2(-near.y, near.x);
    return (quarters & 2) == 0 ? near : -near;
}

// (cos, sin), exact at right angles.
vec2 umbra_heading(float degrees) {
    float quarters = round(degrees / 90.0);
    return umbra_near_right_angle(int(quarters), radians(degrees - 90.0 * quarters));
}
