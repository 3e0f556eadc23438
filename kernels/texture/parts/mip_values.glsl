// Converts pixels to and from the values that are averaged. The image may hold SRGB, or a NORMAL that may have ONLY_XY.
// The helper kernels of `mips` share the other constants too.
/// @constant bool SRGB, NORMAL, ONLY_XY, ALPHA_IS_DATA, IS_FIRST, CUBIC, GLOWS
/// @constant int EDGE
/// @constant macro LAYOUT, CUTS, COPIES
/// @constant format FORMAT
#include <color.glsl>
#include "alpha_weight.glsl"

float weight_of(float alpha) {
    return ALPHA_IS_DATA ? 1.0 : alpha_weight(alpha, GLOWS);
}

vec4 to_mean(vec4 pixel) {
    vec3 value = SRGB ? umbra_to_linear(pixel.rgb) : NORMAL ? 2.0 * pixel.rgb - 1.0 : pixel.rgb;
    value.z = NORMAL && ONLY_XY ? sqrt(max(1.0 - dot(value.xy, value.xy), 0.0)) : value.z;
    pixel.a = ALPHA_IS_DATA ? pixel.a : umbra_unit(pixel.a);
    return vec4(value * weight_of(pixel.a), pixel.a);
}

vec4 from_mean(vec4 mean) {
    vec3 value = mean.rgb / weight_of(max(mean.a, 0.0));
    if (NORMAL)
        value = dot(value, value) > 1e-4 ? 0.5 + 0.5 * normalize(value) : vec3(0.5, 0.5, 1);
    return vec4(SRGB ? umbra_to_srgb(value) : value, ALPHA_IS_DATA ? mean.a : umbra_unit(mean.a));
}

// For an alpha test, alphas are counted in 16 steps to each level of 8 bits.
const int LAST_STEP = 4080;

int step_of(float alpha) {
    return int(umbra_unit(alpha) * float(LAST_STEP) + 0.5);
}
