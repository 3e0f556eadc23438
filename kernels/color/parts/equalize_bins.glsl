// How luma is sorted into the bins of a histogram. BINNING is one of these:
//   BY_LEVEL  256 even steps over 0..1.
//   BY_KEY    the top 16 bits of the float, which cover every value coarsely.
//   BY_RANK   the value's rough rank, from the curve of a BY_KEY histogram, so that bins are narrow where pixels are many.
//   BY_BYTE   as BY_LEVEL, for grey bytes, none of which lies between two levels.
// The counting and mapping passes must put a pixel in the same bin, so the arithmetic is `precise`.
/// @constant int BINNING
#include <color.glsl>

const int BY_LEVEL = 0, BY_KEY = 1, BY_RANK = 2, BY_BYTE = 3;

// Curves lie one after another in an image of this width.
const int CURVES_WIDTH = 2048;

ivec2 curve_texel(int index) {
    return ivec2(uint(max(index, 0)) % CURVES_WIDTH, uint(max(index, 0)) / CURVES_WIDTH);
}

// NaN and -0 count as 0.
float luma_of(vec3 color) {
    vec3 weights = vec3(umbra_luma(vec3(1, 0, 0)), umbra_luma(vec3(0, 1, 0)), umbra_luma(vec3(0, 0, 1)));
    precise float luma = color.r * weights.r + color.g * weights.g + color.b * weights.b;
    return abs(luma) > 0.0 ? luma : 0.0;
}

// Keys are ordered as their floats are.
uint luma_key(float luma) {
    uint bits = floatBitsToUint(luma);
    return bits ^ (uint(int(bits) >> 31) | 0x80000000u);
}

int coarse_bin(float luma) {
    return int(luma_key(luma) >> 16);
}

int level_bin(float luma) {
    precise float level = umbra_unit(luma) * 255.0 + 0.5;
    return int(level);
}

// `below` and `above` are the fractions of all pixels that lie before the start and the end of the luma's coarse bin.
// Adding the level separates values that are rare overall, but may be common in one tile.
int rank_bin(float luma, float below, float above, int bins) {
    precise float rank = (below + (above - below) * (float(luma_key(luma) & 0xffffu) * (1.0 / 65536.0))) * float(bins - 256);
    return clamp(int(rank), 0, bins - 256) + level_bin(luma);
}
