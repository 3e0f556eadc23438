vec4 shown(vec4 pixel) {
    return umbra_alpha_is_data ? pixel : vec4(pixel.a == 0.0 ? vec3(0) : pixel.rgb * pixel.a, pixel.a);
}

/// The greatest difference among a pixel's channels, their mean, and the mean of their squares. `similarity` goes in
/// the fourth channel, so that one summary holds all the results.
/// @takes alpha
vec4 compare_gaps(vec4 a, vec4 b, float similarity) {
    const float VAST = 1e18; // replaces a difference from NaN or infinity, and can still be squared
    vec4 change = shown(a) - shown(b);
    vec4 gaps = umbra_alpha_is_data ? abs(change) : max(abs(change), abs(change - change.a));
    gaps = mix(vec4(VAST), gaps, lessThan(floatBitsToUint(gaps) & 0x7fffffffu, floatBitsToUint(vec4(VAST))));
    if (floatBitsToUint(a) == floatBitsToUint(b))
        return vec4(0, 0, 0, similarity);
    gaps.a = umbra_alpha_is_data ? gaps.a : 0.0;
    float share = umbra_alpha_is_data ? 0.25 : 1.0 / 3.0;
    return vec4(max(max(gaps.r, gaps.g), max(gaps.b, gaps.a)), dot(gaps, vec4(share)), share * dot(gaps, gaps), similarity);
}
