/// The lesser of a and b in each channel, with a's alpha.
/// @param a  One value.
/// @param b  The other.
/// @componentwise
/// @operand b
/// @range min(a, b)
/// @example photo:min(0.5)
vec4 min_(vec4 a, vec4 b) {
    return vec4(min(a.rgb, b.rgb), a.a);
}
