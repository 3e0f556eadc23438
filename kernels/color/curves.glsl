#include <color.glsl>

vec3 follow(List pieces, vec3 x) {
    vec3 y = pieces.count == 0 ? x : umbra_at(pieces, 0, 1).xxx;
    for (int i = 1; i < pieces.count; i++) {
        vec4 place = umbra_at(pieces, i, 0), cubic = umbra_at(pieces, i, 1);
        vec3 t = min((x - place.x) * place.y, 1.0);
        y = mix(y, cubic.x + t * (cubic.y + t * (cubic.z + t * cubic.w)), greaterThanEqual(x, place.xxx));
    }
    return y;
}

/// Adjusts tones with a smooth curve through the given points. The curve never overshoots them, and is constant
/// before the first and after the last.
/// @param src      The image to change.
/// @param points   each {from, to}  The control points, as {{in, out}, ...}, in any order.
/// @param channel  = rgb of [rgb, r, g, b, a, luma]  The channels to adjust. With `"luma"`, the change in luma is
///                 added to red, green and blue.
/// @componentwise
/// @spline points
/// @level points
/// @example photo:curves { { 0, 0 }, { 0.3, 0.15 }, { 0.7, 0.85 }, { 1, 1 } }
vec4 curves(vec4 src, List points, int channel) {
    float luma = umbra_luma(src.rgb);
    vec3 bent = follow(points, channel == 0 ? src.rgb : vec3(channel == 5 ? luma : src[(channel - 1) & 3]));
    if (channel == 0 || channel == 5)
        return vec4(channel == 0 ? bent : src.rgb + bent - luma, src.a);
    return mix(src, bent.xxxx, equal(ivec4(1, 2, 3, 4), ivec4(channel)));
}
