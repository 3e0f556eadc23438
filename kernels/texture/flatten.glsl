#include <sample_layers.glsl>

const int MEAN = 0, MEDIAN = 1, LEAST = 2, MOST = 3, SUM = 4;

vec4 pixel_of(Image src, int layer) {
    return umbra_fetch(src, ivec3(umbra_xy, layer));
}

// 1 for each channel that counts, else 0. The colour of a transparent pixel does not count, and neither does NaN.
vec4 counts(vec4 pixel) {
    vec4 is_number = vec4(lessThanEqual(floatBitsToInt(pixel) & 0x7fffffff, ivec4(0x7f800000)));
    return is_number * vec4(vec3(umbra_alpha_is_data || pixel.a > 0.0), 1);
}

// How the values lie on both sides of a pivot: how many are at or below it, the greatest of those, and the least above.
struct Split {
    vec4 count, below, above;
};

Split split_at(Image src, vec4 pivot) {
    vec4 vast = vec4(uintBitsToFloat(0x7f800000u));
    Split split = Split(vec4(0), -vast, vast);
    for (int layer = 0; layer < src.layer_count; layer++) {
        vec4 pixel = pixel_of(src, layer), is_below = counts(pixel) * vec4(lessThanEqual(pixel, pivot));
        split.count += is_below;
        split.below = mix(split.below, max(split.below, pixel), bvec4(is_below));
        split.above = mix(split.above, min(split.above, pixel), bvec4(counts(pixel) - is_below));
    }
    return split;
}

// Torben's method needs no array: it halves the range that holds the middle value, and each half ends on a value.
vec4 median_of(Image src, vec4 low, vec4 high, vec4 count) {
    while (any(lessThan(low, high))) {
        vec4 pivot = 0.5 * low + 0.5 * high;
        Split split = split_at(src, mix(low, pivot, lessThan(pivot, high)));
        bvec4 is_lower = greaterThanEqual(2.0 * split.count, count);
        high = mix(high, split.below, is_lower);
        low = mix(split.above, low, is_lower);
    }
    // Only an even count needs the value above.
    if (fract(0.5 * count) == vec4(0.5))
        return low;
    Split split = split_at(src, low);
    return mix(low, 0.5 * low + 0.5 * split.above, equal(2.0 * split.count, count));
}

/// Combines the layers of a stack or a volume into one image, pixel by pixel. The mean and the sum weight colours
/// by their alpha. The other modes ignore transparent pixels and NaN.
/// @param stack  The stack to flatten. A flat image counts as one layer.
/// @param mode   = mean of [mean, median, min, max, sum]  How to combine the layers. The median of an even count is
///               the mean of the middle two. The alpha of a sum is the greatest alpha among the layers.
/// @flattens stack
/// @reach stack 0
/// @range mode == 4 ? [-inf, inf] : stack
/// @componentwise
/// @takes alpha
/// @example gpu:stack({ photo, photo:flip(), photo:flip "vertical" }):flatten "median"
vec4 flatten(Image stack, int mode) {
    vec4 vast = vec4(uintBitsToFloat(0x7f800000u)), sum = vec4(0), count = vec4(0), least = vast, most = -vast;
    for (int layer = 0; layer < stack.layer_count; layer++) {
        vec4 pixel = pixel_of(stack, layer);
        sum += umbra_weigh(stack, pixel);
        count += counts(pixel);
        least = mix(least, min(least, pixel), bvec4(counts(pixel)));
        most = mix(most, max(most, pixel), bvec4(counts(pixel)));
    }
    if (mode == MEAN)
        return umbra_unweigh(sum / float(stack.layer_count));
    if (mode == SUM)
        return umbra_unweigh(umbra_alpha_is_data ? sum : vec4(sum.rgb, most.a));
    vec4 chosen = mode == MEDIAN ? median_of(stack, least, most, count) : mode == LEAST ? least : most;
    return mix(vec4(0), chosen, greaterThan(count, vec4(0)));
}
