#include "parts/ycbcr.glsl"

/// Converts luma and chroma to RGB. The result is not clamped.
/// @param src     An image of (Y, Cb, Cr), in the form that `to_ycbcr` returns.
/// @param matrix  = 709 of [601, 709, 2020]  The ITU-R standard: 601 for JPEG and SD video, 709 for HD, 2020 for UHD.
/// @param range   = full of [full, limited]  Video usually has the limited range, which in 8 bits is 16 to 235 for
///                luma and 16 to 240 for chroma.
/// @param bits    = 8 in [8, 16]  The bit depth of the YCbCr codes. A channel's value is its integer code divided
///                by 2 ^ bits - 1.
/// @encodes srgb
/// @example gpu:combine(0.6, gpu:uv():channel "r", gpu:uv():channel "g"):from_ycbcr()
vec4 from_ycbcr(vec4 src, int matrix, int range, int bits) {
    vec3 shares = luma_shares(matrix), signal = (src.rgb - code_of_black(range, bits)) / span_of_codes(range, bits);
    vec2 blue_red = 2.0 * signal.yz * (1.0 - shares.br);
    return vec4(signal.x + vec3(blue_red.y, -dot(blue_red, shares.br) / shares.g, blue_red.x), src.a);
}
