#include <color.glsl>

// Each 8 x 8 tile holds every rank from 0 to 63, with neighbours far apart.
int bayer_rank(ivec2 at) {
    ivec3 bits = ivec3(0, 1, 2), high = (ivec3(at.x ^ at.y) >> bits) & 1, low = (ivec3(at.y) >> bits) & 1;
    ivec3 digits = 2 * high + low;
    return 16 * digits.x + 4 * digits.y + digits.z;
}

/// Rounds each channel to evenly spaced levels from 0 to 1, with ordered dithering. An 8 x 8 Bayer pattern decides
/// whether a pixel rounds up or down, so each area keeps its mean. Use it as the last step, to hide banding in an
/// 8-bit file.
/// @param src     The image to change.
/// @param levels  = 256 in [2, 65536]  The number of levels in each channel.
/// @range [0, 1]
/// @example photo:dither(2)
vec4 dither(vec4 src, int levels) {
    float steps = float(levels - 1), nudge = (float(bayer_rank(ivec2(floor(umbra_xy)))) + 0.5) / 64.0;
    return vec4(floor(umbra_unit(src.rgb) * steps + nudge) / steps, src.a);
}
