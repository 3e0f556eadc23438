// The blend functions of W3C Compositing Level 1, where `b` is the backdrop and `s` the source.

const int NORMAL = 0, MULTIPLY = 1, SCREEN = 2, OVERLAY = 3, DARKEN = 4, LIGHTEN = 5, COLOR_DODGE = 6,
          COLOR_BURN = 7, HARD_LIGHT = 8, SOFT_LIGHT = 9, DIFFERENCE = 10, EXCLUSION = 11, HUE = 12,
          SATURATION = 13, COLOR = 14, LUMINOSITY = 15, ADD = 16;

vec3 screen(vec3 b, vec3 s) {
    return b + s - b * s;
}

vec3 hard_light(vec3 b, vec3 s) {
    return mix(2.0 * b * s, screen(b, 2.0 * s - 1.0), greaterThan(s, vec3(0.5)));
}

vec3 soft_light(vec3 b, vec3 s) {
    vec3 lifted = mix(((16.0 * b - 12.0) * b + 4.0) * b, sqrt(b), greaterThan(b, vec3(0.25)));
    return b + (2.0 * s - 1.0) * mix(b * (1.0 - b), lifted - b, greaterThan(s, vec3(0.5)));
}

// The quotient is at most 1, and 0 / 0 is 0.
vec3 quotient(vec3 dividend, vec3 divisor) {
    return min(dividend / max(divisor, 1e-30), 1.0);
}

float least(vec3 c) {
    return min(c.r, min(c.g, c.b));
}

float greatest(vec3 c) {
    return max(c.r, max(c.g, c.b));
}

// The standard has weights of its own, which are not Rec. 709's.
float luminosity(vec3 c) {
    return dot(c, vec3(0.3, 0.59, 0.11));
}

// Gives `c` the luminosity of `model`, and reduces its saturation where needed to stay in 0..1.
vec3 with_luminosity_of(vec3 model, vec3 c) {
    float grey = luminosity(model);
    vec3 tinge = c - luminosity(c);
    vec2 room = vec2(grey, 1.0 - grey), needed = vec2(-least(tinge), greatest(tinge));
    vec2 fits = clamp(room / max(needed, 1e-30), 0.0, 1.0);
    return grey + tinge * min(fits.x, fits.y);
}

vec3 with_saturation_of(vec3 model, vec3 c) {
    return (c - least(c)) / max(greatest(c) - least(c), 1e-30) * (greatest(model) - least(model));
}

vec3 blended(int mode, vec3 backdrop, vec3 source) {
    vec3 b = umbra_unit(backdrop), s = umbra_unit(source);
    switch (mode) {
    case MULTIPLY: return backdrop * source;
    case DARKEN: return min(backdrop, source);
    case LIGHTEN: return max(backdrop, source);
    case DIFFERENCE: return abs(backdrop - source);
    case ADD: return backdrop + source;
    case SCREEN: return screen(b, s);
    case OVERLAY: return hard_light(s, b);
    case COLOR_DODGE: return quotient(b, 1.0 - s);
    case COLOR_BURN: return 1.0 - quotient(1.0 - b, s);
    case HARD_LIGHT: return hard_light(b, s);
    case SOFT_LIGHT: return soft_light(b, s);
    case EXCLUSION: return b + s - 2.0 * b * s;
    case HUE: return with_luminosity_of(b, with_saturation_of(b, s));
    case SATURATION: return with_luminosity_of(b, with_saturation_of(s, b));
    case COLOR: return with_luminosity_of(b, s);
    case LUMINOSITY: return with_luminosity_of(s, b);
    }
    return source;
}
