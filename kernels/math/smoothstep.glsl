#include <color.glsl>

/// Eases each channel from 0 at `low` to 1 at `high`. `low` may be greater than `high`. If they are equal, the
/// result is a hard step.
/// @param src   The values.
/// @param low   = 0  The input value that gives 0.
/// @param high  = 1  The input value that gives 1.
/// @componentwise
/// @range [0, 1]
/// @example photo:smoothstep(0.3, 0.8)
vec4 smoothstep_(vec4 src, vec3 low, vec3 high) {
    vec3 t = mix(umbra_unit((src.rgb - low) / (high - low)), step(low, src.rgb), equal(low, high));
    return vec4(t * t * (3.0 - 2.0 * t), src.a);
}
