#include <color.glsl>
#include "parts/xyz.glsl"

const mat3 BRADFORD = mat3(0.8951, 0.2664, -0.1614, -0.7502, 1.7135, 0.0367, 0.0389, -0.0685, 1.0296);

// CIE 1960 (u, v) of a black body, by Krystek's fit, and of daylight. `t` is in thousands of kelvins.
vec2 black_body(float t) {
    return vec2((0.860117757 + t * (0.154118254 + t * 0.128641212)) / (1.0 + t * (0.842420235 + t * 0.708145163)),
                (0.317398726 + t * (0.0422806245 + t * 0.0420481691)) / (1.0 + t * (-0.0289741816 + t * 0.161456053)));
}

vec2 daylight(float t) {
    vec4 fit = t <= 7.0 ? vec4(0.244063, 0.09911, 2.9678, -4.6070) : vec4(0.237040, 0.24748, 1.9018, -2.0064);
    float x = fit.x + (fit.y + (fit.z + fit.w / t) / t) / t, y = (2.87 - 3.0 * x) * x - 0.275;
    return vec2(4.0 * x, 6.0 * y) / (12.0 * y - 2.0 * x + 3.0);
}

vec3 cones_of_light(float temperature, float tint) {
    float t = clamp(temperature, 2000.0, 25000.0) / 1000.0;
    vec2 cooler = normalize(black_body(1.05 * t) - black_body(t / 1.05));
    vec2 uv = mix(black_body(t), daylight(max(t, 4.0)), smoothstep(4.0, 5.0, t));
    uv += clamp(tint, -150.0, 150.0) / 3000.0 * vec2(cooler.y, -cooler.x);
    // A warm, green light lies past the edge of what can be seen.
    return max(vec3(1.5 * uv.x, uv.y, 2.0 - 0.5 * uv.x - 5.0 * uv.y) / uv.y * BRADFORD, 0.01);
}

/// Corrects an sRGB image for the colour of the light that it was taken in. Give the light's `temperature` and
/// `tint`, or a `neutral` colour that should be grey. It applies the Bradford transform in linear light.
/// @param src          The image to correct.
/// @param temperature  = 6504 in [2000, 25000]  The light's colour temperature, in kelvins. A lower value makes the
///                     result bluer. The light is modelled as a black body up to 4000, and as daylight from 5000.
/// @param tint         = 0 in [-150, 150]  How green the light was. A higher value makes the result more magenta.
/// @param neutral      = white  A colour that becomes the grey of the same luminance, such as the image's `mean`.
/// @example photo:white_balance(4500)
vec4 white_balance(vec4 src, float temperature, float tint, vec3 neutral) {
    vec3 grey = max(umbra_to_linear(neutral), 1e-6) * TO_XYZ;
    vec3 gains = cones_of_light(6504.0, 0.0) / cones_of_light(temperature, tint);
    gains *= grey.y * (WHITE * BRADFORD) / (grey * BRADFORD);
    vec3 cones = umbra_to_linear(src.rgb) * TO_XYZ * BRADFORD * gains;
    return vec4(umbra_to_srgb(cones * inverse(BRADFORD) * FROM_XYZ), src.a);
}
