#include "guided.glsl"

/// The moments to average over each window: the guide, its squares, its cross products, or its product with a channel.
/// @param which      of [r, g, b, a, guide, squares, crosses]
/// @param is_factor  = false  Whether to give only what the guide is multiplied by, with the weight in alpha.
/// @takes alpha
vec4 guided_moments(vec4 src, vec4 guide, bool is_grey, int which, bool is_factor) {
    return moments_of(src, guide, is_grey, which, is_factor);
}
