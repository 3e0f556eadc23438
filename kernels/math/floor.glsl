/// Rounds each channel down to a whole number.
/// @param src  The values.
/// @componentwise
/// @range floor(src)
/// @example (photo * 4):floor() / 4
vec4 floor_(vec4 src) {
    return vec4(floor(src.rgb), src.a);
}
