// Colour. Alpha is always straight.

// Rec. 709.
float umbra_luma(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

// Clamps to 0..1. NaN, for which clamp() is undefined, gives 0.
float umbra_unit(float value) {
    return value > 0.0 ? min(value, 1.0) : 0.0;
}

vec3 umbra_unit(vec3 color) {
    return vec3(umbra_unit(color.r), umbra_unit(color.g), umbra_unit(color.b));
}

// The piecewise sRGB curve, extended below 0 and above 1.
vec3 umbra_to_linear(vec3 color) {
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), greaterThan(color, vec3(0.04045)));
}

vec3 umbra_to_srgb(vec3 color) {
    return mix(color * 12.92, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, greaterThan(color, vec3(0.0031308)));
}

// `top` over `below`. An invisible colour has no effect, even if it is not finite.
vec4 umbra_over(vec4 top, vec4 below) {
    float covered = umbra_unit(top.a), shown = umbra_unit(below.a) * (1.0 - covered), alpha = covered + shown;
    vec3 color = shown == 0.0 ? top.rgb : (top.rgb * covered + below.rgb * shown) / alpha;
    return covered == 0.0 ? below : vec4(color, alpha);
}

// Interpolates from `a` at 0 to `b` at 1, with each colour weighted by its alpha.
vec4 umbra_fade(vec4 a, vec4 b, float amount) {
    float alpha = mix(a.a, b.a, amount);
    float share = a.a == b.a || alpha == 0.0 ? amount : a.a == 0.0 ? 1.0 : amount * b.a / alpha;
    return vec4(share == 0.0 ? a.rgb : share == 1.0 ? b.rgb : mix(a.rgb, b.rgb, share), alpha);
}
