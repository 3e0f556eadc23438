/// The next level of a pyramid, premultiplied, by the binomial filter of six taps.
/// @componentwise
/// @loops 36
vec4 blur_halve(Image src, int first, bool premultiplies) {
    vec4 sum = vec4(0);
    for (int i = 0; i < 36; i++) {
        ivec2 tap = ivec2(i % 6, i / 6), from_end = min(tap, 5 - tap);
        vec2 weights = vec2(max(5 * from_end, 1)) / 32.0;
        vec4 pixel = umbra_fetch(src, 2 * ivec2(umbra_xy) + first + tap);
        sum += weights.x * weights.y * (premultiplies ? umbra_weigh(pixel) : pixel);
    }
    return sum;
}
