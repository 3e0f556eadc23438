#include "complex.glsl"

/// The spectrum of a correlation, for each block of `spectra`.
/// @param weights    The spectrum of the weights. It has the size of one block, whose sides are powers of two.
/// @param plus       = 0  A spectrum to add.
/// @param mean_gain  = 1  Multiplies the real and the imaginary part of each block's mean.
/// @lookup weights
/// @takes nothing
vec2 fft_correlate(vec2 spectra, Image weights, vec2 plus, vec2 mean_gain) {
    ivec2 frequency = ivec2(umbra_xy) & weights.size - 1;
    vec2 product = complex_product(spectra, conjugate(umbra_fetch(weights, frequency).xy));
    return plus + product * mix(vec2(1), mean_gain, bvec2(frequency == ivec2(0)));
}
