// The encoder defines AXIS (0 for x), FILTER, and whether this pass is the one that WEIGHS colour
// by alpha, or the one that UNWEIGHS it.
#include "resize_position.glsl"

const int LANCZOS = 0, LINEAR = 2, CUBIC = 3, AREA = 4;
const float REACH = FILTER == LANCZOS ? 3.0 : FILTER == CUBIC ? 2.0 : 1.0;

// A thread makes LINES pixels side by side, which share their weights. It takes two taps a turn,
// which also keeps the largest shrink inside lavapipe's loop budget.
const int LINES = 4, TAPS_A_TURN = 2;

// sin(pi x) / (pi x) for x in [0, 3]. A GPU's sin() is too coarse near 0.
float sinc(float x) {
    float whole = round(x), near = x - whole, s = near * near;
    float ratio = 1.0 + s * (-1.64493407 + s * (0.81174243 + s * (-0.19075182 + s * (0.02614785 + s * (-0.00234608 + s * 0.00014843)))));
    return whole == 0.0 ? ratio : (whole == 2.0 ? ratio : -ratio) * near / x;
}

float weight_at(float offset, float scale) {
    if (FILTER == AREA)
        return coverage(offset, scale);
    float x = min(abs(offset) * (1.0 / max(scale, 1.0)), REACH);
    if (FILTER == LINEAR)
        return 1.0 - x;
    if (FILTER == CUBIC)
        return x < 1.0 ? 1.0 + x * x * (1.5 * x - 2.5) : 2.0 + x * (x * (2.5 - 0.5 * x) - 4.0);
    return sinc(x) * sinc(x * (1.0 / 3.0));
}

/// Scales along one axis.
/// @componentwise
void resize_axis(Image src) {
    const ivec2 along = ivec2(1 - AXIS, AXIS), stride = along.yx * ivec2(gl_WorkGroupSize.xy);
    ivec2 at = ivec2(gl_GlobalInvocationID.xy) + ivec2(gl_WorkGroupID.xy) * stride * (LINES - 1);
    if (any(greaterThanEqual(at, umbra_extent)))
        return;
    float fraction, scale = float(src.size[AXIS]) / umbra_size[AXIS], total = 0.0;
    ivec2 centre = at;
    centre[AXIS] = source_of(at[AXIS], src.size[AXIS], umbra_extent[AXIS], fraction);
    float reach = FILTER == AREA ? 0.5 * scale + 0.5 : REACH * max(scale, 1.0);
    int last = int(ceil(fraction - 0.5 + reach)) - 1;

    vec4 sums[LINES] = vec4[](vec4(0), vec4(0), vec4(0), vec4(0));
    for (int tap = int(floor(fraction - 0.5 - reach)) + 1; tap <= last; tap += TAPS_A_TURN) {
        [[unroll]] for (int i = 0; i < TAPS_A_TURN; i++) {
            // A spare tap reads the last pixel again, so that a NaN beyond it stays out.
            int offset = min(tap + i, last);
            float weight = tap + i > last ? 0.0 : weight_at(float(offset) + 0.5 - fraction, scale);
            total += weight;
            [[unroll]] for (int line = 0; line < LINES; line++) {
                vec4 pixel = umbra_fetch(src, centre + along * offset + stride * line);
                sums[line] += weight * (WEIGHS ? umbra_weigh(pixel) : pixel);
            }
        }
    }
    [[unroll]] for (int line = 0; line < LINES; line++) {
        vec4 result = sums[line] * (1.0 / total);
        if (UNWEIGHS && !src.is_field) {
            result = umbra_unweigh(result);
            result.a = min(result.a, 1.0); // the filter's lobes overshoot
        }
        umbra_emit(at + stride * line, result);
    }
}
