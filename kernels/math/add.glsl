/// a + b, with a's alpha.
/// @param a  The first operand.
/// @param b  The second operand.
/// @componentwise
/// @operand b
/// @range a + b
/// @example photo:add { 0.3, 0, 0.2 }
vec4 add(vec4 a, vec4 b) {
    return vec4(a.rgb + b.rgb, a.a);
}
