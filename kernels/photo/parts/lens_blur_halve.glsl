/// The mean of each 2 x 2 pixels, which is as sharp as the sharpest of them.
/// @scale fine_color 2
/// @scale fine_sharpness 2
/// @reach fine_color 1
/// @reach fine_sharpness 1
/// @takes edge, alpha
void lens_blur_halve(Image fine_color, Image fine_sharpness, out vec4 color, out float sharpness) {
    color = vec4(0), sharpness = 0.0;
    for (int i = 0; i < 4; i++) {
        ivec2 at = 2 * ivec2(umbra_xy) + ivec2(i & 1, i >> 1);
        color += 0.25 * umbra_weigh(umbra_fetch(fine_color, at));
        sharpness = max(sharpness, umbra_fetch(fine_sharpness, at).r);
    }
    color = umbra_unweigh(color);
}
