/// Moves by whole pixels. With `fills`, what is beyond the image is `color`.
/// @param fills  = false
/// @param color  = 0
/// @componentwise
/// @moves
/// @range hull(src, color)
vec4 shift(Image src, ivec2 from, bool fills, vec4 color) {
    ivec2 at = ivec2(umbra_xy) + from;
    return fills && any(greaterThanEqual(uvec2(at), uvec2(src.size))) ? color : umbra_fetch(src, at);
}
