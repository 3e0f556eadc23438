// Stockham's FFT of whole lines in one dispatch. It has a stage for each radix that is not 1. THREADS invocations share
// a line, and each keeps up to POINTS of it in registers. Between two stages, they exchange those through shared memory.
// A workgroup takes LINES lines. Consecutive invocations take ADJACENT ones, as a sector of memory spans more than one.
// If shared memory cannot hold all the lines, they take TURNS.
/// @constant macro RADIX0 = 16, RADIX1 = 16, RADIX2 = 1, RADIX3 = 1
/// @constant int AXIS, THREADS = 16, LINES = 8, ADJACENT = 2, TURNS = 1
#include "fetch_complex.glsl"
#include "fft_registers.glsl"

const int LENGTH = RADIX0 * RADIX1 * RADIX2 * RADIX3, PADDED_LENGTH = LENGTH + LENGTH / RADIX0;
const int LAST_RADIX = RADIX3 > 1 ? RADIX3 : RADIX2 > 1 ? RADIX2 : RADIX1;

// The real and the imaginary parts are exchanged one after the other, which halves the memory.
shared float exchanged[LINES / TURNS * PADDED_LENGTH];

// A stage joins `radix` transforms of `span` points each. That takes LENGTH / radix butterflies, which the invocations
// work through in rounds.
int rounds_of(int radix) {
    return (LENGTH / radix + THREADS - 1) / THREADS;
}

bool has_butterfly(int thread, int round_, int radix) {
    int remaining = LENGTH / radix - round_ * THREADS;
    return remaining >= THREADS || thread < remaining;
}

// Sorts the results of a stage for the next one. In the first stage, each invocation writes a run of `radix` words. A
// spare word after each run keeps those of an even radix out of each other's banks.
// The real or imaginary part is selected, because indexing it can make NVIDIA's compiler keep the points in memory.
void exchange(int line, int thread, int radix, int span, int next_radix) {
    const int SIDE_BY_SIDE = ADJACENT / TURNS;
    int spare = int(span == 1 && radix % 2 == 0), apart = LENGTH / next_radix + LENGTH / next_radix / radix * spare;
    int start = line / ADJACENT * SIDE_BY_SIDE * PADDED_LENGTH + line % SIDE_BY_SIDE;
    [[unroll]] for (int step_ = 0; step_ < 2 * TURNS; step_++) {
        bool has_turn = TURNS == 1 || line % ADJACENT / SIDE_BY_SIDE == step_ / 2;
        bvec2 part = equal(ivec2(step_ % 2), ivec2(0, 1));
        barrier();
        [[unroll]] for (int round_ = 0; round_ < rounds_of(radix); round_++) {
            uint butterfly = thread + round_ * THREADS;
            int to = start + SIDE_BY_SIDE * int(butterfly / span * (span * radix + spare) + butterfly % span);
            if (has_turn && has_butterfly(thread, round_, radix)) {
                [[unroll]] for (int i = 0; i < radix; i++) {
                    vec2 point = points[round_ * radix + i];
                    exchanged[to + SIDE_BY_SIDE * span * i] = part.x ? point.x : point.y;
                }
            }
        }
        barrier();
        [[unroll]] for (int round_ = 0; round_ < rounds_of(next_radix); round_++) {
            uint butterfly = thread + round_ * THREADS;
            int from = start + SIDE_BY_SIDE * int(butterfly + butterfly / radix * spare), first = round_ * next_radix;
            if (has_turn && has_butterfly(thread, round_, next_radix)) {
                [[unroll]] for (int i = 0; i < next_radix; i++)
                    points[first + i] = mix(points[first + i], vec2(exchanged[from + SIDE_BY_SIDE * apart * i]), part);
            }
        }
    }
}

void run_stage(int thread, int radix, int span) {
    [[unroll]] for (int round_ = 0; round_ < rounds_of(radix); round_++) {
        if (has_butterfly(thread, round_, radix)) {
            if (span > 1)
                twiddle(round_ * radix, radix, int(uint(thread + round_ * THREADS) % span), span * radix);
            transform(round_ * radix, radix);
        }
    }
}

/// A row or column that is longer than LENGTH is transformed in blocks of that length.
/// @param before  Multiplies the real and the imaginary part of each input.
/// @param after   The same for each result. Conjugating both gives the inverse transform.
/// @emits vec2
/// @takes nothing
/// @workgroup THREADS * LINES, 1
/// @tile AXIS == 0 ? RADIX0 * RADIX1 * RADIX2 * RADIX3 : LINES, AXIS == 0 ? LINES : RADIX0 * RADIX1 * RADIX2 * RADIX3
/// @loops 1000
/// @reads_seldom
void fft_lines(Image src, vec2 before, vec2 after) {
    uint own = gl_LocalInvocationID.x;
    int thread = int(own / ADJACENT % THREADS), line = int(own / (ADJACENT * THREADS) * ADJACENT + own % ADJACENT);
    ivec2 along = ivec2(AXIS == 0, AXIS == 1);
    ivec2 first = umbra_group * (LENGTH * along + LINES * along.yx) + thread * along + line * along.yx;
    [[unroll]] for (int i = 0; i < RADIX0; i++)
        points[i] = before * fetch_complex(src, first + i * (LENGTH / RADIX0) * along);
    run_stage(thread, RADIX0, 1);
    exchange(line, thread, RADIX0, 1, RADIX1);
    run_stage(thread, RADIX1, RADIX0);
#if RADIX2 > 1
    exchange(line, thread, RADIX1, RADIX0, RADIX2);
    run_stage(thread, RADIX2, RADIX0 * RADIX1);
#endif
#if RADIX3 > 1
    exchange(line, thread, RADIX2, RADIX0 * RADIX1, RADIX3);
    run_stage(thread, RADIX3, RADIX0 * RADIX1 * RADIX2);
#endif
    [[unroll]] for (int round_ = 0; round_ < rounds_of(LAST_RADIX); round_++)
        if (has_butterfly(thread, round_, LAST_RADIX))
            [[unroll]] for (int i = 0; i < LAST_RADIX; i++)
                umbra_emit(first + (round_ * THREADS + i * (LENGTH / LAST_RADIX)) * along, after * points[round_ * LAST_RADIX + i]);
}
