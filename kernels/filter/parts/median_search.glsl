#include "median_keys.glsl"

/// The median for a radius that varies. It bisects the range that holds the median, and moves the range's ends in to
/// values that are present, so it seldom needs ten of its 32 possible iterations.
/// @param radius  in [0, 20]
/// @componentwise
/// @reach src radius
/// @takes edge, alpha
/// @loops 60000
vec4 median_search(Image src, float radius) {
    ivec2 at = ivec2(umbra_xy);
    int reach = radius >= 1.0 ? int(min(radius, 20.0)) : 0, half_count = 2 * reach * (reach + 1);
    ivec4 low = ivec4(0x80000000), high = ivec4(0x7fffffff), pivot = key_at(src, at);
    while (reach > 0 && low != high) {
        ivec4 count = ivec4(0), below = low, above = high;
        for (ivec2 step_ = ivec2(-reach); step_.y <= reach;) {
            ivec4 key = key_at(src, at + step_);
            bvec4 is_below = lessThanEqual(key, pivot);
            count += ivec4(is_below);
            below = mix(below, max(below, key), is_below);
            above = mix(min(above, key), above, is_below);
            step_ = step_.x < reach ? step_ + ivec2(1, 0) : ivec2(-reach, step_.y + 1);
        }
        bvec4 goes_down = greaterThan(count, ivec4(half_count));
        high = mix(high, below, goes_down);
        low = mix(above, low, goes_down);
        pivot = (low & high) + ((low ^ high) >> 1);
    }
    return reach == 0 ? umbra_fetch(src, at) : pixel_of(src, low);
}
