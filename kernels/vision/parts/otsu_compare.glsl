#include "otsu.glsl"

/// An image with only one level cannot be split, so it counts as light from 0.5 up.
/// @lookup extremes, last_dark
/// @range [0, 1]
/// @mask
float otsu_compare(vec4 luma, Image extremes, Image last_dark) {
    int bin = bin_of(luma.r, umbra_fetch(extremes, ivec2(0, 0)).r, umbra_fetch(extremes, ivec2(1, 0)).r);
    int last = int(umbra_fetch(last_dark, ivec2(0)).r);
    return float(luma.a > 0.0 && (last < 0 ? luma.r >= 0.5 : bin > last));
}
