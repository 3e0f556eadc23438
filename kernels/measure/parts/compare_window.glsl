/// One axis of the window of SSIM, for a device that has no fast shared memory.
/// @param axis  of [x, y]
/// @reach moments 5
/// @loops 11
vec4 compare_window(Image moments, int axis) {
    vec4 sum = vec4(0);
    float total = 0.0;
    for (int i = -5; i <= 5; i++) {
        float weight = exp(float(i * i) / (-2.0 * 1.5 * 1.5));
        sum += weight * umbra_fetch(moments, ivec2(umbra_xy) + i * ivec2(1 - axis, axis));
        total += weight;
    }
    return sum / total;
}
