/// @param means  Of the luma and of its square.
/// @range [0, 1]
/// @mask
float sauvola_compare(vec4 luma, vec2 means, float k) {
    float deviation = sqrt(max(means.y - means.x * means.x, 0.0));
    return float(luma.a > 0.0 && luma.r > means.x * (1.0 + k * (2.0 * deviation - 1.0)));
}
