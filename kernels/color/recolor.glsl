// Half of an 8-bit level, so that a colour matches however it was written or stored.
const float ROUNDING = 0.501 / 255.0;

/// Replaces exact colours with others, as in swapping a sprite's palette. Each pixel changes at most once, by the
/// pair whose `from` matches it best. An opaque `from` matches that colour at any alpha above 0, and the pixel's
/// alpha is multiplied by that of `to`. A translucent `from` must match the pixel's alpha too, and then all four
/// channels are replaced.
/// @param src        The image to change.
/// @param pairs      each {from, to}  The replacements, as {{from, to}, ...}: for example {{"red", "blue"}}.
/// @param tolerance  = 0 in [0, 65504]  How much each channel may differ from `from`. Half of an 8-bit level is
///                   always allowed on top of this.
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
