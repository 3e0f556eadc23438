/// Divides colour by alpha, which gives the straight alpha that kernels expect. A pixel with zero alpha becomes all
/// zeros.
/// @param src  An image with premultiplied alpha.
/// @example photo:tint { 0.6, 0.6, 0.6, 0.6 }:unpremultiply()
vec4 unpremultiply(vec4 src) {
    return src.a > 0.0 ? vec4(src.rgb / src.a, src.a) : vec4(0);
}
