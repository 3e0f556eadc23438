#include "match.glsl"

/// Weights from the premultiplied template, in a block of zeros: two channels as in match_blocks.glsl, or its mask.
/// @param pair  of [red_green, blue, mask]
/// @lookup mean, deviation
/// @takes nothing
vec2 match_template(Image template_, int pair, Image mean, Image deviation) {
    ivec2 at = ivec2(umbra_xy);
    vec4 pixel = umbra_fetch(template_, at);
    vec3 color = standardize(pixel.rgb, umbra_fetch(mean, ivec2(0)).rgb, umbra_fetch(deviation, ivec2(0)).rgb);
    float weight = all(lessThan(at, template_.size)) && pixel.a > 0.0 ? min(pixel.a, 1.0) : 0.0;
    return weight * (pair == 0 ? color.rg : vec2(pair == 1 ? color.b : 1.0, 0));
}
