/// a * b, with a's alpha.
/// @param a  The first operand.
/// @param b  The second operand.
/// @componentwise
/// @operand b
/// @range a * b
/// @example photo:multiply(gpu:uv())
vec4 multiply(vec4 a, vec4 b) {
    return vec4(a.rgb * b.rgb, a.a);
}
