#include <color.glsl>

/// Sets the black and white points, clamps to them, and applies a gamma to the tones between.
/// @param src    The image to change.
/// @param from   = {0, 1}  The input values that count as black and white. If they are equal, the result is a hard
///               step.
/// @param to     = {0, 1}  The output values for black and white.
/// @param gamma  = 1 in (0, 65504]  Above 1 lifts the middle tones, below 1 deepens them.
/// @level from
/// @componentwise
/// @range to
/// @example photo:levels { from = { 0.2, 0.8 }, gamma = 1.2 }
vec4 levels(vec4 src, vec2 from, vec2 to, float gamma) {
    float width = from.y - from.x;
    vec3 t = width == 0.0 ? vec3(greaterThanEqual(src.rgb, from.xxx)) : umbra_unit((src.rgb - from.x) / width);
    return vec4(to.x + pow(t, vec3(1.0 / max(gamma, 1e-30))) * (to.y - to.x), src.a);
}
