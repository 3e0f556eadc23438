#include <color.glsl>

/// Rounds each channel to the nearest of a few evenly spaced levels from 0 to 1.
/// @param src     The image to change.
/// @param levels  = 4 in [2, 65536]  The number of levels in each channel.
/// @range [0, 1]
/// @example photo:posterize(4)
vec4 posterize(vec4 src, int levels) {
    float steps = float(levels - 1);
    return vec4(floor(umbra_unit(src.rgb) * steps + 0.5) / steps, src.a);
}
