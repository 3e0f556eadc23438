#include "match.glsl"

/// Two channels of the image as one complex number, in blocks. The second pair is blue and the sum of the squares.
/// @param pair  of [red_green, blue]
/// @lookup mean, deviation
/// @takes nothing
vec2 match_blocks(Image src, ivec2 block, ivec2 stride, int pair, Image mean, Image deviation) {
    vec4 pixel = umbra_weigh(src, umbra_fetch(src, block_source(block, stride)));
    vec3 color = standardize(pixel.rgb, umbra_fetch(mean, ivec2(0)).rgb, umbra_fetch(deviation, ivec2(0)).rgb);
    return pair == 0 ? color.rg : vec2(color.b, dot(color, color));
}
