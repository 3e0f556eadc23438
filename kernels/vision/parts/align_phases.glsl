#include "../../filter/parts/complex.glsl"

// In pixels. The peak of the correlation is a Gaussian of about this sigma, which three samples a side locate well.
const float PEAK_SIGMA = 1.5;

// Each frequency keeps the fourth root of its amplitude. With no amplitude at all, a smooth picture would be aligned by
// its noise.
vec2 whiten(vec2 value) {
    float size = max(abs(value.x), abs(value.y));
    return size > 1e-30 ? normalize(value / size) * sqrt(sqrt(size * length(value / size))) : vec2(0);
}

/// The cross-power spectrum.
vec2 align_phases(vec2 spectrum, vec2 reference) {
    vec2 frequency = radians(360.0) * min(floor(umbra_xy), umbra_size - floor(umbra_xy)) / umbra_size;
    float weight = exp(-0.5 * PEAK_SIGMA * PEAK_SIGMA * dot(frequency, frequency));
    return weight * complex_product(whiten(spectrum), conjugate(whiten(reference)));
}
