// A neighbour's difference from the pixel is weighted by the neighbour's alpha.
vec4 change(Image src, vec4 own, int across, int down) {
    vec4 pixel = umbra_fetch(src, ivec2(umbra_xy) + ivec2(across, down));
    return umbra_alpha_is_data ? pixel - own : umbra_weigh(src, vec4(pixel.rgb - own.rgb, pixel.a));
}

/// Finds edges in each channel, scaled so that a step from 0 to 1 gives 1. It keeps alpha.
/// @param src     The image to search.
/// @param output  = magnitude of [magnitude, x, y]  The gradient's magnitude, or its x (rightward) or y (downward)
///                component.
/// @componentwise
/// @splits_light
/// @reach src 1
/// @example photo:sobel():brightness(3)
vec4 sobel(Image src, int output_) {
    vec4 own = umbra_fetch(src, ivec2(umbra_xy));
    vec4 falling = change(src, own, 1, 1) - change(src, own, -1, -1);
    vec4 rising = change(src, own, 1, -1) - change(src, own, -1, 1);
    vec4 x = 0.25 * (falling + rising) + 0.5 * (change(src, own, 1, 0) - change(src, own, -1, 0));
    vec4 y = 0.25 * (falling - rising) + 0.5 * (change(src, own, 0, 1) - change(src, own, 0, -1));
    vec4 edge = output_ == 0 ? sqrt(x * x + y * y) : output_ == 1 ? x : y;
    return umbra_alpha_is_data ? edge : vec4(edge.rgb, own.a);
}
