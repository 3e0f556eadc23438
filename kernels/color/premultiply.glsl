/// Multiplies colour by alpha, for programs that expect premultiplied alpha. A pixel with zero alpha becomes all
/// zeros.
/// @param src         An image with straight alpha.
/// @param keep_light  = false  Whether to restore the colour with zero alpha that `unpremultiply` kept. After the
///                    multiplication, any alpha below 2^-17 becomes 0.
/// @example photo:opacity(0.6):premultiply()
vec4 premultiply(vec4 src, bool keep_light) {
    const float LEAST_ALPHA = 1.0 / 131072.0;
    return src.a > 0.0 ? vec4(src.rgb * src.a, keep_light && src.a < LEAST_ALPHA ? 0.0 : src.a) : vec4(0);
}
