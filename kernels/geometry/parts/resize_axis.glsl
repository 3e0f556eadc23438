// AXIS is 0 for x. The first pass PREMULTIPLIES, and the last UNPREMULTIPLIES.
/// @constant int AXIS
/// @constant bool PREMULTIPLIES, UNPREMULTIPLIES
#include "resize_ringing.glsl"

// A thread makes LINES pixels side by side, which share their weights, and fetches eight texels in each
// iteration. That also keeps the largest shrink inside lavapipe's loop budget.
/// @constant int LINES = 4
const int TAPS_PER_ITERATION = 8 / LINES;

/// Scales along one axis. If no input is negative, no result is negative either.
/// @componentwise
/// @moves
/// @workgroup max(AXIS ? 32 : 2, umbra_row_threads)
/// @pixels AXIS ? LINES : 1, AXIS ? 1 : LINES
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

    vec4 sums[LINES];
    Excess excesses[LINES];
    [[unroll]] for (int line = 0; line < LINES; line++) {
        sums[line] = vec4(0);
        excesses[line] = NO_EXCESS;
    }
    for (int tap = int(floor(fraction - 0.5 - reach)) + 1; tap <= last; tap += TAPS_PER_ITERATION) {
        [[unroll]] for (int i = 0; i < TAPS_PER_ITERATION; i++) {
            // A spare tap reads the last pixel again, so that a NaN beyond it stays out.
            int offset = min(tap + i, last);
            float away = float(offset) + 0.5 - fraction, weight = tap + i > last ? 0.0 : weight_at(away, scale);
            total += weight;
            [[unroll]] for (int line = 0; line < LINES; line++) {
                vec4 pixel = umbra_fetch(src, centre + along * offset + stride * line);
                pixel = PREMULTIPLIES ? umbra_weigh(src, pixel) : pixel;
                sums[line] += weight * pixel;
                if (LIMITS_RINGING)
                    add_excess(excesses[line], pixel, weight, abs(away) < max(scale, 1.0), PREMULTIPLIES);
            }
        }
    }
    [[unroll]] for (int line = 0; line < LINES; line++) {
        vec4 result = sums[line] * (1.0 / total);
        if (LIMITS_RINGING)
            result = limit_ringing(result, excesses[line], total, UNPREMULTIPLIES);
        if (UNPREMULTIPLIES)
            result = with_straight_alpha(src, without_undershoot(result, excesses[line].is_signed));
        umbra_emit(at + stride * line, result);
    }
}
