/// a - b, with a's alpha.
/// @param a  What to subtract from.
/// @param b  What to subtract.
/// @componentwise
/// @operand b
/// @range a - b
/// @example photo:subtract { 0.3, 0.1, 0 }
vec4 subtract(vec4 a, vec4 b) {
    return vec4(a.rgb - b.rgb, a.a);
}
