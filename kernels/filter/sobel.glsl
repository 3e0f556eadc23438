// A neighbour differs from the pixel only as far as it is opaque.
vec3 change(Image src, vec3 own, int across, int down) {
    vec4 pixel = umbra_fetch(src, ivec2(umbra_xy) + ivec2(across, down));
    return umbra_weigh(vec4(pixel.rgb - own, pixel.a)).rgb;
}

/// Finds edges in each channel, scaled so that a step from 0 to 1 gives 1. It keeps alpha.
/// @param src     The image to search.
/// @param output  = magnitude of [magnitude, x, y]  The strength of the edge, or the rise to the right or downwards.
/// @componentwise
/// @example photo:sobel():brightness(3)
vec4 sobel(Image src, int output_) {
    vec4 own = umbra_fetch(src, ivec2(umbra_xy));
    vec3 falling = change(src, own.rgb, 1, 1) - change(src, own.rgb, -1, -1);
    vec3 rising = change(src, own.rgb, 1, -1) - change(src, own.rgb, -1, 1);
    vec3 x = 0.25 * (falling + rising) + 0.5 * (change(src, own.rgb, 1, 0) - change(src, own.rgb, -1, 0));
    vec3 y = 0.25 * (falling - rising) + 0.5 * (change(src, own.rgb, 0, 1) - change(src, own.rgb, 0, -1));
    return vec4(output_ == 0 ? sqrt(x * x + y * y) : output_ == 1 ? x : y, own.a);
}
