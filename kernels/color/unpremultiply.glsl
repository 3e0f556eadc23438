/// Divides colour by alpha, which gives the straight alpha that kernels expect. A pixel with zero alpha becomes all
/// zeros, unless `keep_light` is true.
/// @param src         An image with premultiplied alpha.
/// @param keep_light  = false  Whether to keep colour where alpha is 0, such as additive blending leaves. Such a pixel
///                    gets an alpha of 2^-19, and the result renders as 32-bit floats.
/// @gives_light keep_light
/// @example photo:tint { 0.6, 0.6, 0.6, 0.6 }:unpremultiply()
vec4 unpremultiply(vec4 src, bool keep_light) {
    const float TINY_ALPHA = 1.0 / 524288.0;
    float alpha = keep_light ? max(src.a, TINY_ALPHA) : src.a;
    return alpha > 0.0 ? vec4(src.rgb / alpha, alpha) : vec4(0);
}
