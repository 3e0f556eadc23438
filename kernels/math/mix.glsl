#include <color.glsl>

/// Fades from a to b, alpha too. Each colour counts for as much as it is opaque.
/// @param a       The result at 0.
/// @param b       The result at 1.
/// @param amount  = 0.5  How far to go; outside 0..1 it extrapolates.
/// @componentwise
/// @range amount >= 0 && amount <= 1 ? hull(a, b) : [-inf, inf]
/// @example photo:mix(gpu:uv(), 0.5)
vec4 mix_(vec4 a, vec4 b, float amount) {
    return umbra_fade(a, b, amount);
}
