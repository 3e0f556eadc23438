/// Makes a negative: 1 - colour.
/// @param src  The image to change.
/// @componentwise
/// @range 1 - src
/// @example photo:invert()
vec4 invert(vec4 src) {
    return vec4(1.0 - src.rgb, src.a);
}
