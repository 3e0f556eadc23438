/// Rounds each channel up to a whole number.
/// @param src  The values.
/// @componentwise
/// @range ceil(src)
/// @example (photo * 4):ceil() / 4
vec4 ceil_(vec4 src) {
    return vec4(ceil(src.rgb), src.a);
}
