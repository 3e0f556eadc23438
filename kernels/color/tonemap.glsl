#include <color.glsl>

const int ACES = 0;

/// Compresses linear light of any brightness into 0..1, channel by channel. The result is still linear. Saving it
/// applies the sRGB curve, or you can call `to_srgb` yourself.
/// @param src    A linear image, such as an .hdr file.
/// @param curve  = aces of [aces, reinhard]  Narkowicz's fit of the ACES film curve, or c / (1 + c).
/// @range [0, 1]
/// @transfer tonemap
/// @example photo:to_linear():brightness(2):tonemap():to_srgb()
vec4 tonemap(vec4 src, int curve) {
    const float BRIGHTEST = 16777216.0; // where both curves have reached 1
    vec3 c = umbra_unit(src.rgb / BRIGHTEST) * BRIGHTEST;
    c = curve == ACES ? c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14) : c / (1.0 + c);
    return vec4(min(c, 1.0), src.a);
}
