/// Multiplies alpha. With a field as the amount, it masks.
/// @param src     The image to change.
/// @param amount  in [0, 1]  0 hides it, 1 changes nothing.
/// @clears
/// @example photo:opacity(gpu:gradient({ 16, 0 }, { 112, 0 }))
vec4 opacity(vec4 src, float amount) {
    return vec4(src.rgb, src.a * amount);
}
