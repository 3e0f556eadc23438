/// Repeats each pixel over a block.
/// @componentwise
vec4 pixelate_grow(Image src, vec2 cell) {
    return umbra_fetch(src, ivec2(umbra_xy / cell));
}
