#include <color.glsl>

/// Extracts one channel as a field.
/// @param src    The image to take it from.
/// @param which  of [r, g, b, a, luma]  The channel, or Rec. 709 luma.
/// @gain 1
/// @range hull(src, [0, 1])
/// @example photo:channel "r"
float channel(vec4 src, int which) {
    return which == 4 ? umbra_luma(src.rgb) : src[which & 3];
}
