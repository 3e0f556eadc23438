/// @constant int STEP
#include "blur_taps.glsl"

const int THREADS = int(gl_WorkGroupSize.x), CELLS = umbra_tile_size.y / STEP;
const ivec2 STAGED = ivec2((THREADS + STEP - 2) / STEP + TAPS, CELLS + TAPS - 1);

shared vec4 samples[STAGED.y][STAGED.x];

/// Like blur_grow, along both axes. The workgroup shares the samples, and each thread makes a column.
/// @componentwise
/// @gain 1
/// @takes alpha
/// @workgroup 128
/// @tile 128, 6 * STEP
void blur_grow_both(Image src, float sigma) {
    ivec2 corner = umbra_group * umbra_tile_size, first = ivec2(uvec2(corner) / STEP);
    [[unroll]] for (int base = 0; base < STAGED.x * STAGED.y; base += THREADS) {
        uint texel = min(base + gl_LocalInvocationID.x, STAGED.x * STAGED.y - 1);
        ivec2 at = ivec2(texel % STAGED.x, texel / STAGED.x);
        vec4 value = umbra_fetch(src, first + at);
        if (texel == base + gl_LocalInvocationID.x)
            samples[at.y][at.x] = value;
    }
    barrier();

    int cell = int(uint(umbra_thread.x) / STEP);
    float taps[TAPS];
    vec4 window[STAGED.y];
    weigh_taps(sigma, STEP, umbra_thread.x - cell * STEP, taps);
    [[unroll]] for (int row = 0; row < STAGED.y; row++) {
        window[row] = vec4(0);
        [[unroll]] for (int tap = 0; tap < TAPS; tap++)
            window[row] += taps[tap] * samples[row][cell - first.x + tap];
    }
    [[unroll]] for (int y = 0; y < CELLS * STEP; y++) {
        weigh_taps(sigma, STEP, y % STEP, taps);
        vec4 sum = vec4(0);
        [[unroll]] for (int tap = 0; tap < TAPS; tap++)
            sum += taps[tap] * window[y / STEP + tap];
        umbra_emit(ivec2(umbra_thread.x, corner.y + y), src.is_field ? sum : umbra_unweigh(sum));
    }
}
