#include "parts/ycbcr.glsl"

/// Converts RGB to luma and chroma, as (Y, Cb, Cr). With the defaults, grey has a chroma of 128 / 255. The result
/// is not clamped.
/// @param src     The colours, gamma-encoded as a file or a video holds them.
/// @param matrix  = 709 of [601, 709, 2020]  The ITU-R standard: 601 for JPEG and SD video, 709 for HD, 2020 for UHD.
/// @param range   = full of [full, limited]  Video usually has the limited range, which in 8 bits is 16 to 235 for
///                luma and 16 to 240 for chroma.
/// @param bits    = 8 in [8, 16]  The bit depth of the YCbCr codes. A channel's value is its integer code divided
///                by 2 ^ bits - 1.
/// @encodes other
/// @example photo:to_ycbcr { matrix = 601 }
vec4 to_ycbcr(vec4 src, int matrix, int range, int bits) {
    vec3 shares = luma_shares(matrix);
    float luma = dot(src.rgb, shares);
    vec2 chroma = 0.5 * (src.br - luma) / (1.0 - shares.br);
    return vec4(code_of_black(range, bits) + span_of_codes(range, bits) * vec3(luma, chroma), src.a);
}
