/// @constant int STEP
#include "blur_taps.glsl"

const int ROWS = umbra_tile_size.y, THREADS = int(gl_WorkGroupSize.x);

// An odd width keeps the rows in different banks.
shared vec4 band[ROWS][THREADS - 1];

/// Like blur_shrink, along both axes. Each thread shrinks a column, and the workgroup shares the rows.
/// @componentwise
/// @gain 1
/// @takes edge, alpha
/// @workgroup 128
/// @tile floor(127 / STEP) + 1 - TAPS, 8
/// @reads_seldom
void blur_shrink_both(Image src, float sigma) {
    int thread = int(gl_LocalInvocationID.x);
    ivec2 corner = umbra_group * umbra_tile_size, first = (corner + 1 - TAPS) * STEP;
    float taps[STEP][TAPS];
    vec4 sums[ROWS];
    [[unroll]] for (int phase = 0; phase < STEP; phase++)
        weigh_taps(sigma, STEP, phase, taps[phase]);
    [[unroll]] for (int row = 0; row < ROWS; row++)
        sums[row] = vec4(0);
    [[unroll]] for (int y = 0; y < (ROWS + TAPS - 1) * STEP; y++) {
        vec4 pixel = umbra_weigh(src, umbra_fetch(src, first + ivec2(thread, y)));
        [[unroll]] for (int tap = 0; tap < TAPS; tap++) {
            int row = y / STEP + tap + 1 - TAPS;
            if (row >= 0 && row < ROWS)
                sums[row] += taps[y % STEP][tap] * pixel;
        }
    }
    [[unroll]] for (int row = 0; row < ROWS; row++)
        if (thread < THREADS - 1)
            band[row][thread] = sums[row];
    barrier();

    for (uint pixel = thread; pixel < umbra_tile_size.x * ROWS; pixel += THREADS) {
        ivec2 at = ivec2(pixel / ROWS, pixel % ROWS);
        vec4 sum = vec4(0);
        [[unroll]] for (int i = 0; i < TAPS * STEP; i++)
            sum += taps[i % STEP][TAPS - 1 - i / STEP] * band[at.y][at.x * STEP + i];
        umbra_emit(corner + at, sum * (1.0 / float(STEP * STEP)));
    }
}
