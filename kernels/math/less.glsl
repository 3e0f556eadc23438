/// 1 in each channel where a is below b, and 0 elsewhere, with a's alpha.
/// @param a  The values.
/// @param b  What to compare them with.
/// @componentwise
/// @operand b
/// @level b
/// @range [0, 1]
/// @mask
/// @example photo:less(0.5)
vec4 less(vec4 a, vec4 b) {
    return vec4(lessThan(a.rgb, b.rgb), a.a);
}
