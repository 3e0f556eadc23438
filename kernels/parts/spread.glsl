/// An image of one pixel, as a constant.
/// @componentwise
vec4 spread(Image src) {
    return umbra_texel(src, ivec2(0));
}
