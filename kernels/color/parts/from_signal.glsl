#include "transfer.glsl"

/// From a source's signal to the working space. `red`, `green` and `blue` are the rows of the matrix
/// from its primaries to sRGB's.
/// @param curve  of [srgb, power, pq, hlg, linear]
vec4 from_signal(vec4 src, int curve, float gamma, vec3 red, vec3 green, vec3 blue) {
    vec3 light = signal_to_light(src.rgb, curve, gamma);
    return vec4(umbra_to_srgb(change_primaries(light, red, green, blue)), src.a);
}
