#include <color.glsl>

// The transfer functions of signals, between a signal and linear light with reference white at 1.
// core/codec/color_space.c has the same formulas for the host. A video's R'G'B' may be a little
// outside 0..1, so each curve is mirrored below 0, and the round trip keeps such values.
const int CURVE_SRGB = 0, CURVE_POWER = 1, CURVE_PQ = 2, CURVE_HLG = 3, CURVE_LINEAR = 4;

// From ITU-R BT.2100 and BT.2408.
const float WHITE_NITS = 203.0, PQ_NITS = 10000.0, HLG_NITS = 1000.0;
const float PQ_M1 = 2610.0 / 16384.0, PQ_M2 = 2523.0 / 32.0;
const float PQ_C1 = 3424.0 / 4096.0, PQ_C2 = 2413.0 / 128.0, PQ_C3 = 2392.0 / 128.0;
const float HLG_A = 0.17883277, HLG_B = 0.28466892, HLG_C = 0.55991073, HLG_GAMMA = 1.2;

// pow() is undefined at 0, and NaN must count as 0.
vec3 magnitude(vec3 value) {
    return mix(vec3(1e-30), min(abs(value), 1e30), greaterThan(abs(value), vec3(1e-30)));
}

vec3 with_sign_of(vec3 value, vec3 size) {
    return mix(size, -size, lessThan(value, vec3(0)));
}

vec3 pq_to_light(vec3 signal) {
    const float HIGHEST = 1.25; // well below the curve's pole
    vec3 root = pow(min(magnitude(signal), HIGHEST), vec3(1.0 / PQ_M2));
    return pow(max(root - PQ_C1, 1e-30) / (PQ_C2 - PQ_C3 * root), vec3(1.0 / PQ_M1)) * (PQ_NITS / WHITE_NITS);
}

vec3 light_to_pq(vec3 light) {
    vec3 power = pow(magnitude(light) * (WHITE_NITS / PQ_NITS), vec3(PQ_M1));
    return pow((PQ_C1 + PQ_C2 * power) / (1.0 + PQ_C3 * power), vec3(PQ_M2));
}

// Raises a colour's luminance to a power, and keeps its chromaticity. This is HLG's OOTF.
vec3 raise_luminance(vec3 color, float power) {
    return color * pow(max(abs(dot(color, vec3(0.2627, 0.678, 0.0593))), 1e-9), power - 1.0);
}

vec3 signal_to_light(vec3 signal, int curve, float gamma) {
    if (curve == CURVE_SRGB)
        return umbra_to_linear(signal);
    if (curve == CURVE_LINEAR)
        return signal;
    if (curve == CURVE_PQ)
        return with_sign_of(signal, pq_to_light(signal));
    vec3 size = magnitude(signal);
    if (curve == CURVE_POWER)
        return with_sign_of(signal, pow(size, vec3(gamma)));
    vec3 scene = mix(size * size / 3.0, (exp((size - HLG_C) / HLG_A) + HLG_B) / 12.0, greaterThan(size, vec3(0.5)));
    return raise_luminance(with_sign_of(signal, scene), HLG_GAMMA) * (HLG_NITS / WHITE_NITS);
}

vec3 light_to_signal(vec3 light, int curve, float gamma) {
    if (curve == CURVE_SRGB)
        return umbra_to_srgb(light);
    if (curve == CURVE_LINEAR)
        return light;
    if (curve == CURVE_PQ)
        return with_sign_of(light, light_to_pq(light));
    if (curve == CURVE_POWER)
        return with_sign_of(light, pow(magnitude(light), vec3(1.0 / gamma)));
    vec3 scene = magnitude(raise_luminance(light * (WHITE_NITS / HLG_NITS), 1.0 / HLG_GAMMA));
    vec3 upper = HLG_A * log(max(12.0 * scene - HLG_B, 1e-9)) + HLG_C;
    return with_sign_of(light, mix(sqrt(3.0 * scene), upper, greaterThan(scene, vec3(1.0 / 12.0))));
}

// The matrix's rows each sum to 1. Working with differences keeps a grey exactly grey.
vec3 change_primaries(vec3 light, vec3 red, vec3 green, vec3 blue) {
    return light.g + (light - light.g) * mat3(red, green, blue);
}
