/// Moves by whole pixels: swaps the axes if it `turns`, reverses those that it flips, and adds `from`. With `fills`,
/// what is beyond the image is `color`.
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
