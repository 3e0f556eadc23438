// Half of an 8-bit level, so that a colour matches however it was written or stored.
const float ROUNDING = 0.501 / 255.0;

/// Swaps whole colours, as for a sprite's palette. Each pixel takes the nearest pair that matches, and changes only once.
/// An opaque `from` matches its colour at any alpha, which the pixel keeps. Any other must match alpha too, and replaces it.
/// @param src        The image to change.
/// @param pairs      each {from, to}  As {{"red", "blue"}, ...}.
/// @param tolerance  = 0 in [0, 65504]  How far each channel may be from `from`, beyond half of an 8-bit level.
/// @slider tolerance 0 0.5
/// @clears
/// @example photo:recolor({ { "#e8202a", "#3040e0" }, { "#ffd21e", "white" }, { "#8cc43a", "#e0b040" } }, 0.15)
vec4 recolor(vec4 src, List pairs, float tolerance) {
    vec4 result = src;
    float nearest = tolerance + ROUNDING;
    for (int i = pairs.count - 1; i >= 0; i--) {
        vec4 from = umbra_at(pairs, i, 0), to = umbra_at(pairs, i, 1);
        bool is_opaque = from.a == 1.0;
        vec4 apart = abs(is_opaque ? vec4(src.rgb - from.rgb, 0) : vec4(src.rgb * src.a - from.rgb * from.a, src.a - from.a));
        bool matches = all(lessThanEqual(apart, vec4(nearest))) && (src.a > 0.0 || !is_opaque);
        nearest = matches ? max(max(apart.r, apart.g), max(apart.b, apart.a)) : nearest;
        result = mix(result, vec4(to.rgb, is_opaque ? to.a * src.a : to.a), bvec4(matches));
    }
    return result;
}
