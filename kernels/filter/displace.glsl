/// Reads an image at each pixel's position plus an offset.
/// @param src     The image to read.
/// @param offset  in [-2e6, 2e6]  In pixels. An image gives x in red and y in green.
/// @componentwise
/// @moves
/// @example photo:displace(gpu:perlin { cell = 24 }:remap({ 0, 1 }, { -12, 12 }))
vec4 displace(Image src, vec2 offset) {
    return umbra_sample(src, umbra_xy + offset);
}
