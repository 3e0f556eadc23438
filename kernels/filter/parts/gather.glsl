// Combining the pixels of a window. A GATHER of 0 adds, 1 keeps the most and 2 the least. The first pass WEIGHS colour
// by alpha, and the last UNWEIGHS it.
/// @constant int GATHER
/// @constant bool WEIGHS, UNWEIGHS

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
    return WEIGHS ? gatherable(src, umbra_fetch(src, at)) : umbra_fetch(src, at);
}
