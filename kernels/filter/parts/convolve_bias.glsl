/// Adds the bias in a pixel pass, because a tile kernel cannot take an argument that varies by pixel.
/// @componentwise
/// @takes alpha
vec4 convolve_bias(vec4 src, float bias) {
    return vec4(src.rgb + bias, umbra_alpha_is_data ? src.a + bias : src.a);
}
