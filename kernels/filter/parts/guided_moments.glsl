#include "guided.glsl"

/// What the windows take means of: the guide, its squares, its cross products, or its product with a channel.
/// @param which      of [r, g, b, a, guide, squares, crosses]
/// @param is_factor  = false  Whether to give only what the guide is multiplied by, with the weight in alpha.
/// @takes alpha
vec4 guided_moments(vec4 src, vec4 guide, bool is_grey, int which, bool is_factor) {
    vec3 g = centred(guide, is_grey);
    vec3 factor = which == 5 ? g : which == 6 ? g.gbr : vec3(src[which & 3] - 0.5);
    vec4 moments = which == 4 ? vec4(g, 1) : is_factor ? vec4(factor, 1) : vec4(g * factor, which < 4 ? factor.x : 1.0);
    return weight_of(src) > 0.0 ? weight_of(src) * moments : vec4(0);
}
