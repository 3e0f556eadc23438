// The fast local Laplacian filter of Aubry, Paris, Hasinoff, Kautz and Durand. Eight curves each change the contrast around
// one level of luma, and each has a pyramid. A coefficient of the result's Laplacian pyramid comes from the two curves
// nearest to the luma there.
// The pyramids hold only what each curve adds to the overall tone curve, so neutral settings change nothing at all. They
// are premultiplied by alpha. `settings` is always (detail, shadows, highlights).
#include <color.glsl>

// The curves' numbers, four to an image. Curve k is centred on a luma of k / 7.
const vec4 DARK = vec4(0, 1, 2, 3), LIGHT = DARK + 4.0;

// What the overall tone curve adds. Darkening is half as strong as lightening, because otherwise the curve would not be
// monotonic.
vec4 tone_change(vec4 luma, vec3 settings) {
    vec4 rest = 1.0 - luma;
    float shadows = max(settings.y, 2.0 * settings.y), highlights = min(settings.z, 2.0 * settings.z);
    return luma * rest * (shadows * rest * rest * rest + highlights * luma * luma * luma);
}

// Near its own level a curve has a slope of 1 + detail. This is what that adds, before it fades out with distance.
vec4 slope_change(float luma, vec4 numbers, vec3 settings) {
    vec4 levels = numbers / 7.0;
    return (settings.x * luma - tone_change(vec4(luma), settings).x) - (settings.x * levels - tone_change(levels, settings));
}

// How much each of four curves counts at a luma.
vec4 shares(float luma, vec4 numbers) {
    return max(1.0 - abs(7.0 * luma - numbers), 0.0);
}

float blend(float luma, vec4 dark, vec4 light) {
    return dot(dark, shares(luma, DARK)) + dot(light, shares(luma, LIGHT));
}

float unpremultiply(float value, float alpha) {
    return value / max(alpha, 1e-20);
}

// The next level of a pyramid has these taps along each axis, from the texel 2 p - 1.
const vec4 TAPS = vec4(1, 3, 3, 1) / 8.0;
