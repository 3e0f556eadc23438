/// Multiplies colour by alpha, for programs that expect premultiplied alpha. A pixel with zero alpha becomes all
/// zeros.
/// @param src  An image with straight alpha.
/// @example photo:opacity(0.6):premultiply()
vec4 premultiply(vec4 src) {
    return src.a > 0.0 ? vec4(src.rgb * src.a, src.a) : vec4(0);
}
