// A thread loads the pixels of this many neighbouring PHASES together. Two rows of a 16-byte format share a sector of a
// GPU's memory, which would have left the cache by the next phase.
/// @constant int PHASES = 1
#include "blur_axis.glsl"

/// Blurs along one axis, and keeps one sample for each cell of `step` pixels. A thread makes
/// CELLS samples, so that each pixel it loads serves up to TAPS of them.
/// @componentwise
/// @gain 1
/// @takes edge, alpha
/// @workgroup max(AXIS ? 16 : 2, umbra_row_threads)
/// @pixels AXIS ? 1 : RUN * CELLS, AXIS ? RUN * CELLS : 1
/// @reads_seldom PREMULTIPLIES
void blur_shrink(Image src, float sigma, int step) {
    int first = umbra_thread[AXIS] * CELLS;
    if (any(greaterThanEqual(place(first), umbra_extent)))
        return;
    vec4 sums[CELLS];
    float taps[PHASES][TAPS];
    [[unroll]] for (int i = 0; i < CELLS; i++)
        sums[i] = vec4(0);
    for (int phase = 0; phase < step; phase += PHASES) {
        [[unroll]] for (int i = 0; i < PHASES; i++)
            weigh_taps(sigma, step, phase + i, taps[i]);
        [[unroll]] for (int cell = 1 - TAPS; cell < CELLS; cell++) {
            [[unroll]] for (int i = 0; i < PHASES; i++) {
                vec4 pixel = load(src, (first + cell) * step + phase + i);
                [[unroll]] for (int tap = 0; tap < TAPS; tap++)
                    if (cell + tap >= 0 && cell + tap < CELLS)
                        sums[cell + tap] += taps[i][tap] * pixel;
            }
        }
    }
    [[unroll]] for (int i = 0; i < CELLS; i++)
        umbra_emit(place(first + i), sums[i] * (1.0 / float(step)));
}
