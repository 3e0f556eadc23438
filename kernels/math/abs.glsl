/// The absolute value of each channel. It keeps alpha.
/// @param src  The values.
/// @componentwise
/// @range abs(src)
/// @example photo:subtract(0.5):abs():multiply(2)
vec4 abs_(vec4 src) {
    return vec4(abs(src.rgb), src.a);
}
