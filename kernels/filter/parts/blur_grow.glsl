#include "blur_axis.glsl"

const bool EMITS_PAIRS = AXIS == 1 && RUN * CELLS % 2 == 0;

/// Blurs along one axis, and upsamples: it makes a cell of `step` pixels from each sample. A thread makes RUN pixels in
/// each of CELLS cells. With a step of 1 this is a plain blur, whose first tap is `lead` pixels early.
/// @componentwise
/// @gain 1
/// @takes edge, alpha
/// @workgroup max(AXIS ? 16 : 2, umbra_row_threads)
/// @pixels AXIS ? 1 : RUN * CELLS, AXIS ? RUN * CELLS : 1
/// @reads_seldom PREMULTIPLIES
void blur_grow(Image src, float sigma, int step, int lead) {
    int first = umbra_thread[AXIS] * CELLS * RUN;
    if (!EMITS_PAIRS && any(greaterThanEqual(place(first), umbra_extent)))
        return;
    // A thread with several cells takes them whole, so RUN is the step.
    int cell = CELLS > 1 ? first / RUN : int((float(first) + 0.5) / float(step));
    int phase = CELLS > 1 ? 0 : first - cell * step;
    vec4 window[CELLS + TAPS - 1], results[RUN * CELLS];
    float taps[TAPS];
    [[unroll]] for (int i = 0; i < CELLS + TAPS - 1; i++)
        window[i] = load(src, cell + i - lead);
    [[unroll]] for (int offset = 0; offset < RUN; offset++) {
        weigh_taps(sigma, step, phase + offset, taps);
        [[unroll]] for (int i = 0; i < CELLS; i++) {
            vec4 sum = vec4(0);
            [[unroll]] for (int tap = 0; tap < TAPS; tap++)
                sum += taps[tap] * window[i + tap];
            results[i * RUN + offset] = UNPREMULTIPLIES && !src.is_field ? umbra_unweigh(sum) : sum;
        }
    }
    [[unroll]] for (int i = 0; i < RUN * CELLS; i += 1 + int(EMITS_PAIRS)) {
        if (EMITS_PAIRS)
            umbra_emit_pair(place(first + i), results[i], results[i | 1]);
        else
            umbra_emit(place(first + i), results[i]);
    }
}
