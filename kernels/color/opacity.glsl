/// Multiplies alpha. To apply a mask, pass the mask as `amount`.
/// @param src     The image to change.
/// @param amount  in [0, 1]  0 makes the image transparent, and 1 changes nothing.
/// @clears
/// @example photo:opacity(gpu:gradient({ 16, 0 }, { 112, 0 }))
vec4 opacity(vec4 src, float amount) {
    return vec4(src.rgb, src.a * amount);
}
