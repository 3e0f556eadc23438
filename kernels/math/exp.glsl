/// e to the power of each channel. The result is capped near the largest float, so it is never infinite.
/// @param src  The exponents.
/// @componentwise
/// @example (-3 * photo):exp()
vec4 exp_(vec4 src) {
    return vec4(exp(min(src.rgb, 88.72)), src.a);
}
