// The fast local Laplacian filter of Aubry, Paris, Hasinoff, Kautz and Durand. Eight curves each change the contrast around
// one level of luma, and each has a pyramid. A coefficient of the result's Laplacian pyramid comes from the two curves
// nearest to the luma there.
// The pyramids hold only what each curve adds to the overall tone curve, so neutral settings change nothing at all. They
// are premultiplied by alpha. `tones` is always (shadows, highlights).
#include <color.glsl>

// The curves' numbers, four to an image. Curve k is centred on a luma of k / 7.
const vec4 DARK = vec4(0, 1, 2, 3), LIGHT = DARK + 4.0;

// What the overall tone curve adds. Darkening is half as strong as lightening, because otherwise the curve would not be
// monotonic. The test for 0 lets the driver drop all this from a shader that changes only detail.
vec4 tone_change(vec4 luma, vec2 tones) {
    vec4 rest = 1.0 - luma;
    float shadows = max(tones.x, 2.0 * tones.x), highlights = min(tones.y, 2.0 * tones.y);
    return mix(luma * rest * (shadows * rest * rest * rest + highlights * luma * luma * luma), vec4(0), bvec4(tones == vec2(0)));
}

// Near its own level, a curve has a slope of 1 + detail. To get that, it adds slope_change(luma) - slope_change(level)
// to the tone curve. The addition fades out as the luma moves away from the level.
vec4 slope_change(vec4 luma, float detail, vec2 tones) {
    return detail * luma - tone_change(luma, tones);
}

// How much each of four curves counts at a luma.
vec4 shares(float luma, vec4 numbers) {
    return clamp(1.0 - abs(7.0 * luma - numbers), 0.0, 1.0);
}

float blend(float luma, vec4 dark, vec4 light) {
    return dot(dark, shares(luma, DARK)) + dot(light, shares(luma, LIGHT));
}

float unpremultiply(float value, float alpha) {
    return value / max(alpha, 1e-20);
}

// The next level of a pyramid has these taps along each axis, from the texel 2 p - 1.
const vec4 TAPS = vec4(1, 3, 3, 1) / 8.0;
