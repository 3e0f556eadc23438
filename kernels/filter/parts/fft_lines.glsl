// Stockham's FFT of lines whose LENGTH is a power of two, all in one dispatch. An invocation keeps sixteen points of a
// line in registers. The first stage has a radix of 2 to 16, and STAGES of radix 16 follow it. Between two stages, the
// invocations exchange their points through shared memory.
// A workgroup takes LINES lines. Consecutive invocations take ADJACENT ones, as a sector of memory spans more than one.
/// @constant int AXIS, LENGTH = 256, STAGES = 1, LINES = 8, ADJACENT = 2
#extension GL_EXT_control_flow_attributes : require
#include "fetch_complex.glsl"

const int THREADS = LENGTH / 16, FIRST_RADIX = LENGTH >> 4 * STAGES, PADDED_LENGTH = LENGTH + LENGTH / 16;
const int BIT_REVERSED[16] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
const float COSINES[12] = {0.0, 0.38268343, 0.70710678, 0.92387953, 1.0, 0.92387953,
                           0.70710678, 0.38268343, 0.0, -0.38268343, -0.70710678, -0.92387953};

// The real and the imaginary parts are exchanged one after the other, which halves the memory.
shared float exchanged[LINES * PADDED_LENGTH];

// Multiplies by exp(-2 pi i sixteenths / 16). COSINES starts a quarter turn early, so it holds the sines too.
vec2 rotate(vec2 point, int sixteenths) {
    vec2 rotated = complex_product(point, vec2(COSINES[sixteenths + 4], -COSINES[sixteenths]));
    return sixteenths == 0 ? point : sixteenths == 4 ? vec2(point.y, -point.x) : rotated;
}

// 16 / radix interleaved transforms of `radix` points each. Their results are left in bit-reversed order.
void transform(inout vec2 points[16], int radix) {
    int interleaved = 16 / radix;
    [[unroll]] for (int level = 0; level < 4; level++) {
        int span = 8 >> level;
        if (span >= interleaved) {
            [[unroll]] for (int pair = 0; pair < 8; pair++) {
                int offset = pair & span - 1, low = 2 * pair - offset;
                vec2 difference = points[low] - points[low + span];
                points[low] += points[low + span];
                points[low + span] = rotate(difference, (offset & -interleaved) << level);
            }
        }
    }
}

// One spare word after every sixteen keeps strided writes out of each other's banks. For two indices that have no bit in
// common, the address of their sum is the sum of their addresses.
int address_of(int index) {
    return (index + (index >> 4)) * ADJACENT;
}

// Sorts the results of a stage for the next one. The stage has joined `radix` transforms of `span` points each.
void exchange(inout vec2 points[16], int line_address, int thread, int radix, int span) {
    int interleaved = 16 / radix, within = thread & span - 1;
    int to = line_address + address_of((thread - within) * radix + within), from = line_address + address_of(thread);
    [[unroll]] for (int part = 0; part < 2; part++) {
        barrier();
        [[unroll]] for (int i = 0; i < 16; i++) {
            int index = (i & interleaved - 1) * THREADS * radix + (BIT_REVERSED[i] & radix - 1) * span;
            exchanged[to + address_of(index)] = points[i][part];
        }
        barrier();
        [[unroll]] for (int i = 0; i < 16; i++)
            points[i][part] = exchanged[from + address_of(i * THREADS)];
    }
}

// Multiplies point i by the root to the power of i. Few products lead to each factor, so rounding errors stay small.
void twiddle(inout vec2 points[16], int power, int order) {
    vec2 first = root_of_unity(power, order), second = complex_product(first, first);
    vec2 fourth = root_of_unity(4 * power, order), eighth = complex_product(fourth, fourth);
    vec2 fine[4] = {vec2(1, 0), first, second, complex_product(first, second)};
    vec2 coarse[4] = {vec2(1, 0), fourth, eighth, complex_product(fourth, eighth)};
    [[unroll]] for (int i = 1; i < 16; i++) {
        vec2 both = complex_product(fine[i & 3], coarse[i >> 2]);
        points[i] = complex_product(points[i], i < 4 ? fine[i & 3] : (i & 3) == 0 ? coarse[i >> 2] : both);
    }
}

/// A row or column that is longer than LENGTH is transformed in blocks of that length.
/// @param before  Multiplies the real and the imaginary part of each input.
/// @param after   The same for each result. Conjugating both gives the inverse transform.
/// @emits vec2
/// @takes nothing
/// @workgroup LENGTH / 16 * LINES, 1
/// @tile AXIS == 0 ? LENGTH : LINES, AXIS == 0 ? LINES : LENGTH
/// @loops 1000
/// @reads_seldom
void fft_lines(Image src, vec2 before, vec2 after) {
    int own = int(gl_LocalInvocationID.x), neighbour = own & ADJACENT - 1, thread = own / ADJACENT & THREADS - 1;
    int first_line = own / (ADJACENT * THREADS) * ADJACENT;
    ivec2 along = ivec2(AXIS == 0, AXIS == 1), corner = umbra_group * (LENGTH * along + LINES * along.yx);
    ivec2 first = corner + thread * along + (first_line + neighbour) * along.yx;
    vec2 points[16];
    [[unroll]] for (int i = 0; i < 16; i++)
        points[i] = before * fetch_complex(src, first + i * THREADS * along);
    transform(points, FIRST_RADIX);
    [[unroll]] for (int stage = 0; stage < STAGES; stage++) {
        int span = FIRST_RADIX << 4 * stage, last_radix = stage == 0 ? FIRST_RADIX : 16;
        exchange(points, first_line * PADDED_LENGTH + neighbour, thread, last_radix, span / last_radix);
        twiddle(points, thread & span - 1, 16 * span);
        transform(points, 16);
    }
    [[unroll]] for (int i = 0; i < 16; i++)
        umbra_emit(first + BIT_REVERSED[i] * THREADS * along, after * points[i]);
}
