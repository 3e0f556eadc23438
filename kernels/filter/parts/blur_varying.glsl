// Applies, on one level, the part of the Gaussian that the pyramid has not applied already.
vec4 finish(Image image, int level, float sigma) {
    float scale = 1.0 / float(1 << level), margin = level == 0 ? 0.0 : float((9 << (5 - level)) - 2);
    float variance = sigma * sigma * scale * scale - 1.25 / 3.0 * (1.0 - scale * scale), total = 0.0;
    vec2 centre = umbra_xy * scale + margin - 0.5;
    ivec2 first = ivec2(ceil(centre - 3.6 * sqrt(variance))), last = ivec2(floor(centre + 3.6 * sqrt(variance)));
    vec4 sum = vec4(0);
    for (ivec2 at = first; at.y <= last.y; at = at.x < last.x ? at + ivec2(1, 0) : ivec2(first.x, at.y + 1)) {
        float weight = exp(-0.5 * dot(vec2(at) - centre, vec2(at) - centre) / variance);
        sum += weight * (level == 0 ? umbra_weigh(umbra_fetch(image, at)) : umbra_fetch(image, at));
        total += weight;
    }
    return sum / total;
}

/// @lookup by_2, by_4, by_8, by_16, by_32
/// @componentwise
/// @loops 2000
vec4 blur_varying(Image src, float sigma, Image by_2, Image by_4, Image by_8, Image by_16, Image by_32) {
    if (!(sigma > 0.17))
        return umbra_fetch(src, ivec2(umbra_xy));
    vec4 sum = sigma < 2.4    ? finish(src, 0, sigma)
               : sigma < 4.8  ? finish(by_2, 1, sigma)
               : sigma < 9.6  ? finish(by_4, 2, sigma)
               : sigma < 19.2 ? finish(by_8, 3, sigma)
               : sigma < 38.4 ? finish(by_16, 4, sigma)
                              : finish(by_32, 5, min(sigma, 64.0));
    return src.is_field ? vec4(sum.rgb, 1) : umbra_unweigh(sum);
}
