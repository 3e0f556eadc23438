/// Maps the range that a summary holds onto 0..1.
/// @lookup summary
/// @componentwise
vec4 stretch(vec4 src, Image summary, bool linked) {
    vec3 low = umbra_fetch(summary, ivec2(0, 0)).rgb, high = umbra_fetch(summary, ivec2(1, 0)).rgb;
    if (linked) {
        low = vec3(min(low.r, min(low.g, low.b)));
        high = vec3(max(high.r, max(high.g, high.b)));
    }
    // Eighths, as the widest range would overflow, and a device need not divide by more than 2^126.
    // Without `precise`, NVIDIA's compiler takes the factor out again.
    precise vec3 share = (0.125 * src.rgb - 0.125 * low) / (0.125 * high - 0.125 * low);
    share = mix(clamp(share, 0.0, 1.0), vec3(1), greaterThanEqual(src.rgb, high));
    return vec4(mix(vec3(0), share, bvec3(ivec3(greaterThan(high, low)) & ivec3(greaterThan(src.rgb, low)))), src.a);
}
