/// Maps the range that a summary holds onto 0..1.
/// @lookup summary
/// @componentwise
vec4 stretch(vec4 src, Image summary, bool linked) {
    vec4 low = umbra_fetch(summary, ivec2(0, 0)), high = umbra_fetch(summary, ivec2(1, 0));
    if (linked) {
        low = vec4(min(min(low.r, low.g), min(low.b, umbra_alpha_is_data ? low.a : low.b)));
        high = vec4(max(max(high.r, high.g), max(high.b, umbra_alpha_is_data ? high.a : high.b)));
    }
    // The values are divided by 8, because the widest range would overflow, and a device need not divide by more than
    // 2^126. Without `precise`, NVIDIA's compiler removes the factor again.
    precise vec4 share = (0.125 * src - 0.125 * low) / (0.125 * high - 0.125 * low);
    share = mix(clamp(share, 0.0, 1.0), vec4(1), greaterThanEqual(src, high));
    share = mix(vec4(0), share, bvec4(ivec4(greaterThan(high, low)) & ivec4(greaterThan(src, low))));
    return umbra_alpha_is_data ? share : vec4(share.rgb, src.a);
}
