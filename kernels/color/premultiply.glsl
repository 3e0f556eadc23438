/// Multiplies colour by alpha, for a program that wants it so. Zero alpha gives zero.
/// @param src  An image with straight alpha.
/// @example photo:opacity(0.6):premultiply()
vec4 premultiply(vec4 src) {
    return src.a > 0.0 ? vec4(src.rgb * src.a, src.a) : vec4(0);
}
