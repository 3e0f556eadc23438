#include <color.glsl>

/// The weights in a block of zeros. Correlating with this complex number gives two sums at once: by the weights in the
/// real part, and by their absolute values in the imaginary part.
/// @takes edge
vec2 convolve_fft_weights(Image weights) {
    vec4 pixel = umbra_weigh(umbra_fetch(weights, ivec2(umbra_xy)));
    float weight = weights.is_field ? pixel.r : umbra_luma(pixel.rgb);
    return vec2(weight, -abs(weight));
}
