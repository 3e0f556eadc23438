/// The index of SSIM, from a window's means of what compare_moments gives. Where the window overhangs the picture, it is
/// infinity, which a summary leaves out.
float compare_index(vec4 window) {
    const float C1 = 0.01 * 0.01, C2 = 0.03 * 0.03;
    vec2 means = (window.xy + vec2(1, 0)) * (window.xy + vec2(1, 0)), variances = window.zw - window.xy * window.xy;
    float index = (means.x - means.y + 2.0 * C1) / (means.x + means.y + 2.0 * C1) *
                  (variances.x - variances.y + 2.0 * C2) / (variances.x + variances.y + 2.0 * C2);
    vec2 border = 5.0 * vec2(greaterThan(umbra_size, vec2(10)));
    return all(greaterThan(min(umbra_xy, umbra_size - umbra_xy), border)) ? index : uintBitsToFloat(0x7f800000u);
}
