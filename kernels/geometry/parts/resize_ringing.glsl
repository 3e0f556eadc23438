// Negative lobes sharpen a picture, but around an HDR highlight such as the sun they would ring with a fraction of all
// its light. So the part of a result beyond 0..1 is clamped to the extremes under the main lobe. IS_UNIT says that the
// source is known to lie in 0..1.
/// @constant bool IS_UNIT
#include "resize_filter.glsl"

const bool HAS_LOBES = FILTER == LANCZOS || FILTER == CUBIC, LIMITS_RINGING = HAS_LOBES && !IS_UNIT;

// The parts of a filter's taps that lie beyond 0..1.
struct Excess {
    vec4 sum, least, most;
    uvec4 is_signed;
};

const Excess NO_EXCESS = Excess(vec4(0), vec4(3e38), vec4(-3e38), uvec4(0));

// The pass along the first axis passes on its own overshoot, and records in the lowest bit whether it met a negative
// value.
void add_excess(inout Excess excess, vec4 pixel, float weight, bool is_near, bool is_first_axis) {
    vec4 beyond = pixel - (is_first_axis ? clamp(pixel, 0.0, 1.0) : clamp(pixel, -0.5, 1.5));
    excess.sum += weight * beyond;
    excess.least = is_near ? min(excess.least, beyond) : excess.least;
    excess.most = is_near ? max(excess.most, beyond) : excess.most;
    excess.is_signed |= is_first_axis ? uvec4(lessThan(pixel, vec4(0))) : floatBitsToUint(pixel) & 1u;
}

// `total` is the sum of the weights, by which `result` has already been divided.
vec4 limit_ringing(vec4 result, Excess excess, float total, bool is_last_axis) {
    vec4 beyond = excess.sum * (1.0 / total), ringing = beyond - clamp(beyond, excess.least, excess.most);
    bvec4 is_finite = lessThan(abs(result), vec4(3e38));
    result = mix(result, result - ringing, is_finite);
    uvec4 marked = floatBitsToUint(result) & ~1u | excess.is_signed;
    return is_last_axis ? result : mix(result, uintBitsToFloat(marked), is_finite);
}

// If no input was negative, the result is clamped at 0.
vec4 without_undershoot(vec4 result, uvec4 is_signed) {
    return HAS_LOBES ? mix(result, vec4(0), lessThan(mix(result, vec4(0), bvec4(is_signed)), vec4(0))) : result;
}

// The filter's lobes may take alpha past 1.
vec4 with_straight_alpha(Image src, vec4 sum) {
    vec4 pixel = umbra_unweigh(sum);
    return src.is_field || umbra_alpha_is_data ? sum : vec4(pixel.rgb, min(pixel.a, 1.0));
}

// Whether a value needs more than a plain sum. If the filter has lobes, that is any value beyond 0..1. Otherwise it is
// any that would spoil the sum even with a weight of 0.
bool is_unusual(vec4 pixel) {
    uvec4 bits = floatBitsToUint(HAS_LOBES ? pixel : abs(pixel));
    return !IS_UNIT && max(max(bits.x, bits.y), max(bits.z, bits.w)) > floatBitsToUint(HAS_LOBES ? 1.0 : 3e38);
}

// A plain sum along the first axis has met no negative value.
vec4 marked_unsigned(vec4 sum) {
    return LIMITS_RINGING ? uintBitsToFloat(floatBitsToUint(sum) & ~1u) : sum;
}

// A sum that is correct for any values. Its weights must add up to 1.
struct CarefulSum {
    vec4 sum;
    Excess excess;
};

const CarefulSum NO_TAPS = CarefulSum(vec4(0), NO_EXCESS);

void add_tap(inout CarefulSum to, vec4 value, float weight, bool is_near, bool is_first_axis) {
    value = weight == 0.0 ? vec4(0) : value;
    to.sum += weight * value;
    if (HAS_LOBES)
        add_excess(to.excess, value, weight, is_near && weight != 0.0, is_first_axis);
}

vec4 result_of(CarefulSum taps, bool is_last_axis) {
    vec4 result = HAS_LOBES ? limit_ringing(taps.sum, taps.excess, 1.0, is_last_axis) : taps.sum;
    return is_last_axis ? without_undershoot(result, taps.excess.is_signed) : result;
}
