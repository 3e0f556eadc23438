#include <color.glsl>

/// Sets each channel to 1 where it is at or above a level, and to 0 elsewhere.
/// @param src       The image to change. For black and white, take its `channel "luma"` first.
/// @param level     = 0.5  The value at which the result changes from 0 to 1.
/// @param softness  = 0 in [0, 65504]  The width of a linear ramp, centred on `level`, that replaces the hard step.
/// @level level
/// @componentwise
/// @range [0, 1]
/// @mask
/// @example photo:threshold(0.5)
vec4 threshold(vec4 src, float level, float softness) {
    vec3 hard = vec3(greaterThanEqual(src.rgb, vec3(level)));
    return vec4(softness > 0.0 ? umbra_unit((src.rgb - level) / softness + 0.5) : hard, src.a);
}
