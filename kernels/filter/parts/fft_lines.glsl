// Stockham's FFT of whole lines in one dispatch. It has a stage for each radix that is not 1. THREADS invocations share
// a line, and each keeps up to POINTS of it in registers. Between two stages, they exchange those through shared memory.
// A workgroup takes LINES lines. Consecutive invocations take ADJACENT ones, as a sector of memory spans more than one.
// If shared memory cannot hold all the lines, they take TURNS.
/// @constant macro RADIX0 = 16, RADIX1 = 16, RADIX2 = 1, RADIX3 = 1
/// @constant int AXIS, THREADS = 16, LINES = 8, ADJACENT = 2, TURNS = 1
#include "fetch_complex.glsl"
#include "fft_registers.glsl"

const int LENGTH = RADIX0 * RADIX1 * RADIX2 * RADIX3, PADDED_LENGTH = LENGTH + LENGTH / RADIX0;

// The real and the imaginary parts are exchanged one after the other, which halves the memory.
shared float exchanged[LINES / TURNS * PADDED_LENGTH];

// A stage joins `radix` transforms of `span` points each. That takes LENGTH / radix butterflies, which the invocations
// work through in rounds. This is how many points each invocation then holds.
int points_for(int radix) {
    return (LENGTH / radix + THREADS - 1) / THREADS * radix;
}

// The butterfly that an invocation's point i belongs to. In the last round, it may lie beyond the line.
uint butterfly_of(int thread, int i, int radix) {
    return thread + i / radix * THREADS;
}

bool exists(uint butterfly, int radix) {
    return LENGTH / radix % THREADS == 0 || butterfly < LENGTH / radix;
}

// Where an invocation's point i lies in the line before a stage, and after the last.
int index_of(int thread, int i, int radix) {
    return thread + (i / radix * THREADS + i % radix * (LENGTH / radix));
}

// Sorts the results of a stage for the next one. In the first stage, each invocation writes a run of `radix` words. A
// spare word after each run keeps those of an even radix out of each other's banks.
// With a loop over the rounds here too, NVIDIA's compiler would not keep the points in registers.
void exchange(int line, int thread, int radix, int span, int next_radix) {
    const int SIDE_BY_SIDE = ADJACENT / TURNS;
    int spare = int(span == 1 && radix % 2 == 0), apart = LENGTH / next_radix;
    int start = line / ADJACENT * SIDE_BY_SIDE * PADDED_LENGTH + line % SIDE_BY_SIDE;
    [[unroll]] for (int step_ = 0; step_ < 2 * TURNS; step_++) {
        bool has_turn = TURNS == 1 || line % ADJACENT / SIDE_BY_SIDE == step_ / 2;
        barrier();
        [[unroll]] for (int i = 0; i < points_for(radix); i++) {
            uint butterfly = butterfly_of(thread, i, radix);
            int to = start + SIDE_BY_SIDE * int(butterfly / span * (span * radix + spare) + butterfly % span);
            if (has_turn && exists(butterfly, radix))
                exchanged[to + SIDE_BY_SIDE * span * (i % radix)] = points[i][step_ % 2];
        }
        barrier();
        [[unroll]] for (int i = 0; i < points_for(next_radix); i++) {
            uint butterfly = butterfly_of(thread, i, next_radix);
            int from = start + SIDE_BY_SIDE * int(butterfly + butterfly / radix * spare);
            if (has_turn && exists(butterfly, next_radix))
                points[i][step_ % 2] = exchanged[from + SIDE_BY_SIDE * (apart + apart / radix * spare) * (i % next_radix)];
        }
    }
}

void run_stage(int thread, int radix, int span) {
    [[unroll]] for (int first = 0; first < points_for(radix); first += radix) {
        uint butterfly = butterfly_of(thread, first, radix);
        if (exists(butterfly, radix)) {
            if (span > 1)
                twiddle(first, radix, int(butterfly % span), span * radix);
            transform(first, radix);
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
    const int LAST_RADIX = RADIX3 > 1 ? RADIX3 : RADIX2 > 1 ? RADIX2 : RADIX1;
    uint own = gl_LocalInvocationID.x;
    int thread = int(own / ADJACENT % THREADS), line = int(own / (ADJACENT * THREADS) * ADJACENT + own % ADJACENT);
    ivec2 along = ivec2(AXIS == 0, AXIS == 1);
    ivec2 first = umbra_group * (LENGTH * along + LINES * along.yx) + line * along.yx;
    [[unroll]] for (int i = 0; i < points_for(RADIX0); i++)
        points[i] = before * fetch_complex(src, first + index_of(thread, i, RADIX0) * along);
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
    [[unroll]] for (int i = 0; i < points_for(LAST_RADIX); i++)
        if (exists(butterfly_of(thread, i, LAST_RADIX), LAST_RADIX))
            umbra_emit(first + index_of(thread, i, LAST_RADIX) * along, after * points[i]);
}
