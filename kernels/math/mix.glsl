#include <color.glsl>

/// Interpolates from a to b, including alpha. Colours are weighted by their alpha, as if premultiplied.
/// @param a       The result where `amount` is 0.
/// @param b       The result where `amount` is 1.
/// @param amount  = 0.5  The interpolation factor. Outside 0..1 it extrapolates.
/// @componentwise
/// @range amount >= 0 && amount <= 1 ? hull(a, b) : [-inf, inf]
/// @example photo:mix(gpu:uv(), 0.5)
vec4 mix_(vec4 a, vec4 b, float amount) {
    return umbra_fade(a, b, amount);
}
