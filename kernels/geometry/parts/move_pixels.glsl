/// Moves by whole pixels. It swaps the axes if `turns` is set, reverses the flipped axes, and adds `from`. With
/// `fills`, the pixels beyond the image are `color`.
/// @param fills  = false
/// @param color  = 0
/// @componentwise
/// @moves
/// @gain 1
/// @range hull(src, color)
vec4 move_pixels(Image src, ivec2 from, bool turns, bool flips_x, bool flips_y, bool fills, vec4 color) {
    ivec2 at = turns ? ivec2(umbra_xy).yx : ivec2(umbra_xy);
    at = from + mix(at, -at, bvec2(flips_x, flips_y));
    return fills && any(greaterThanEqual(uvec2(at), uvec2(src.size))) ? color : umbra_fetch(src, at);
}
