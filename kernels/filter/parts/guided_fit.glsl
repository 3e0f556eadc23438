#include "guided.glsl"

/// The slopes and the offset that best give one channel from the guide, in each window.
/// @param which       of [r, g, b, a]
/// @param is_own      Whether the channel is one of the guide's, so that `products` is not needed.
/// @param is_central  Whether the second moments were taken about the window's means.
/// @takes alpha
vec4 guided_fit(vec4 src, vec4 means, vec4 squares, vec4 crosses, vec4 products, float epsilon, int which, bool is_own,
                bool is_grey, bool is_central) {
    Statistics window = statistics_of(means, squares, crosses, is_grey, is_central);
    return fit(window, is_own ? relate_own(window, which, is_grey) : relate(window, products, is_grey), epsilon, weight_of(src));
}
