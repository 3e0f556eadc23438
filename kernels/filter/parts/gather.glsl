// Combines the pixels of a window. A GATHER of 0 sums them, 1 takes the maximum and 2 the minimum. The first pass
// PREMULTIPLIES, and the last UNPREMULTIPLIES.
/// @constant int GATHER
/// @constant bool PREMULTIPLIES, UNPREMULTIPLIES

vec4 nothing() {
    float infinity = uintBitsToFloat(0x7f800000u);
    return vec4(GATHER == 0 ? 0.0 : GATHER == 1 ? -infinity : infinity);
}

vec4 gather(vec4 a, vec4 b) {
    return GATHER == 0 ? a + b : GATHER == 1 ? max(a, b) : min(a, b);
}

// NaN fails both comparisons, so it never wins.
vec4 gatherable(Image src, vec4 pixel) {
    pixel = umbra_weigh(src, pixel);
    bvec4 counts = GATHER == 1 ? greaterThan(pixel, nothing()) : lessThan(pixel, nothing());
    return GATHER == 0 || src.holds_bytes ? pixel : mix(nothing(), pixel, counts);
}

vec4 load(Image src, ivec2 at) {
    return PREMULTIPLIES ? gatherable(src, umbra_fetch(src, at)) : umbra_fetch(src, at);
}
