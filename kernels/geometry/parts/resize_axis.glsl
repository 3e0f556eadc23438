// AXIS is 0 for x. The first pass WEIGHS colour by alpha, and the last UNWEIGHS it. The source IS_UNIT if it is known to
// lie in 0..1.
/// @constant int AXIS
/// @constant bool WEIGHS, UNWEIGHS, IS_UNIT
#include "resize_filter.glsl"

// A thread makes LINES pixels side by side, which share their weights. It takes two taps a turn,
// which also keeps the largest shrink inside lavapipe's loop budget.
const int LINES = 4, TAPS_A_TURN = 2;

// Negative lobes sharpen a picture, but would ring around a sun with a share of all its light. So
// what lies beyond 0..1 may not pass its extremes under the main lobe.
const bool HAS_LOBES = FILTER == LANCZOS || FILTER == CUBIC, TAMES = HAS_LOBES && !IS_UNIT;

struct Excess {
    vec4 sum, least, most;
    uvec4 is_signed;
};

// The first pass leaves its own overshoot, and in the lowest bit whether it met a negative value.
void add_excess(inout Excess excess, vec4 pixel, float weight, bool is_near) {
    vec4 beyond = pixel - (WEIGHS ? clamp(pixel, 0.0, 1.0) : clamp(pixel, -0.5, 1.5));
    excess.sum += weight * beyond;
    excess.least = is_near ? min(excess.least, beyond) : excess.least;
    excess.most = is_near ? max(excess.most, beyond) : excess.most;
    excess.is_signed |= WEIGHS ? uvec4(lessThan(pixel, vec4(0))) : floatBitsToUint(pixel) & 1u;
}

vec4 tame(vec4 result, Excess excess, float total) {
    vec4 beyond = excess.sum * (1.0 / total), ringing = beyond - clamp(beyond, excess.least, excess.most);
    bvec4 is_finite = lessThan(abs(result), vec4(3e38));
    result = mix(result, result - ringing, is_finite);
    uvec4 marked = floatBitsToUint(result) & ~1u | excess.is_signed;
    return UNWEIGHS ? result : mix(result, uintBitsToFloat(marked), is_finite);
}

/// Scales along one axis. Where no value is negative, no result is.
/// @componentwise
/// @moves
/// @workgroup max(AXIS ? 32 : 2, umbra_row_threads)
/// @pixels AXIS ? 4 : 1, AXIS ? 1 : 4
void resize_axis(Image src, ivec2 from, ivec2 to) {
    const ivec2 along = ivec2(1 - AXIS, AXIS), stride = along.yx * ivec2(gl_WorkGroupSize.xy);
    ivec2 at = umbra_thread + umbra_group * stride * (LINES - 1);
    if (any(greaterThanEqual(at, umbra_extent)))
        return;
    float fraction, scale = float(from[AXIS]) / float(to[AXIS]), total = 0.0;
    ivec2 centre = at;
    centre[AXIS] = source_of(at[AXIS], from[AXIS], to[AXIS], fraction);
    float reach = reach_at(scale);
    int last = int(ceil(fraction - 0.5 + reach)) - 1;

    vec4 sums[LINES] = vec4[](vec4(0), vec4(0), vec4(0), vec4(0));
    Excess none = Excess(vec4(0), vec4(3e38), vec4(-3e38), uvec4(0)), excesses[LINES] = Excess[](none, none, none, none);
    for (int tap = int(floor(fraction - 0.5 - reach)) + 1; tap <= last; tap += TAPS_A_TURN) {
        [[unroll]] for (int i = 0; i < TAPS_A_TURN; i++) {
            // A spare tap reads the last pixel again, so that a NaN beyond it stays out.
            int offset = min(tap + i, last);
            float away = float(offset) + 0.5 - fraction, weight = tap + i > last ? 0.0 : weight_at(away, scale);
            total += weight;
            [[unroll]] for (int line = 0; line < LINES; line++) {
                vec4 pixel = umbra_fetch(src, centre + along * offset + stride * line);
                pixel = WEIGHS ? umbra_weigh(src, pixel) : pixel;
                sums[line] += weight * pixel;
                if (TAMES)
                    add_excess(excesses[line], pixel, weight, abs(away) < max(scale, 1.0));
            }
        }
    }
    [[unroll]] for (int line = 0; line < LINES; line++) {
        vec4 result = sums[line] * (1.0 / total);
        if (TAMES)
            result = tame(result, excesses[line], total);
        if (HAS_LOBES && UNWEIGHS)
            result = mix(result, vec4(0), lessThan(mix(result, vec4(0), bvec4(excesses[line].is_signed)), vec4(0)));
        if (UNWEIGHS && !src.is_field && !umbra_alpha_is_data) {
            result = umbra_unweigh(result);
            result.a = min(result.a, 1.0); // the filter's lobes overshoot
        }
        umbra_emit(at + stride * line, result);
    }
}
