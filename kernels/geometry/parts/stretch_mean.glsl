#include <color.glsl>

/// Adds a sample to a running mean, with the weight `share`.
/// @componentwise
vec4 stretch_mean(vec4 mean, vec4 next, float share) {
    return umbra_fade(mean, next, share);
}
