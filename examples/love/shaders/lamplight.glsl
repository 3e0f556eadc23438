#include "flicker.glsl"

/// Lights a scene with a blue night and one warm lamp.
/// @param src      The scene.
/// @param lamp     Where the lamp is, in pixels.
/// @param seconds  The time, which makes it flicker.
vec4 lamplight(vec4 src, vec2 lamp, float seconds) {
    float reach = distance(umbra_xy, lamp) / 70.0;
    vec3 light = vec3(0.3, 0.3, 0.5) + vec3(1.7, 1.3, 0.5) * flicker(seconds) / (1.0 + reach * reach);
    return vec4(src.rgb * light, src.a);
}
