/// @componentwise
/// @moves
/// @gain 1
vec4 flip_pixels(Image src, bool across, bool down) {
    ivec2 at = ivec2(umbra_xy);
    return umbra_fetch(src, mix(at, src.size - 1 - at, bvec2(across, down)));
}
