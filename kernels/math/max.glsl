/// The greater of a and b in each channel, with a's alpha.
/// @param a  One value.
/// @param b  The other.
/// @componentwise
/// @operand b
/// @range max(a, b)
/// @example photo:max(0.5)
vec4 max_(vec4 a, vec4 b) {
    return vec4(max(a.rgb, b.rgb), a.a);
}
