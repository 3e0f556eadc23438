// With its border, a tile is WORDS of 32 rows high. Past a reach of 12, too few rows of one word are left inside.
/// @constant int REACH, WORDS = REACH <= 12 ? 1 : 2
#extension GL_EXT_control_flow_attributes : require
#include "median_keys.glsl"

const int SIDE = 2 * REACH + 1, THREADS = int(gl_WorkGroupSize.x), COLUMNS = THREADS / WORDS;
const int PIXELS = umbra_tile_size.x * umbra_tile_size.y, TURNS = (PIXELS + THREADS - 1) / THREADS;

// A colour's level times its alpha's fits 16 bits.
const float LEVELS = 255.0 * 255.0;

// For each bit of one channel's keys, and each column: the rows in which it is set.
shared uint planes[32][WORDS][COLUMNS];

int key_bits(Image src) {
    return src.holds_bytes ? 16 : 32;
}

void split_into_planes(Image src, int channel) {
    int word = int(gl_LocalInvocationID.x) / COLUMNS, column = int(gl_LocalInvocationID.x) % COLUMNS;
    uint words[32];
    [[unroll]] for (int bit = 0; bit < 32; bit++)
        words[bit] = 0u;
    for (int row = 31; row >= 0; row--) {
        int whole = key_at(src, umbra_group * umbra_tile_size + ivec2(column, 32 * word + row) - REACH)[channel];
        uint key = src.holds_bytes ? uint(intBitsToFloat(whole) * LEVELS + 0.5) : uint(whole) ^ 0x80000000u;
        [[unroll]] for (int bit = 0; bit < 32; bit++)
            words[bit] = words[bit] << 1 | key >> bit & 1u;
    }
    [[unroll]] for (int bit = 0; bit < 32; bit++)
        if (bit < key_bits(src))
            planes[bit][word][column] = words[bit];
}

// With no branch, as each one in a loop doubles the time that SwiftShader takes to compile it.
uint rows_before(int row) {
    return mix((1u << clamp(row, 0, 31)) - 1u, ~0u, row >= 32);
}

// Decides the median's bits from the highest down, and each time drops the keys that disagree.
int find_median(Image src, ivec2 at, int unused) {
    uint running[WORDS * SIDE], key = 0u;
    [[unroll]] for (int i = 0; i < WORDS * SIDE; i++) {
        uint rows = rows_before(at.y + SIDE - unused - i / SIDE * 32) & ~rows_before(at.y + unused - i / SIDE * 32);
        running[i] = mix(0u, rows, abs(i % SIDE - REACH) <= REACH - unused);
    }
    for (int bit = key_bits(src) - 1, rank = (SIDE - 2 * unused) * (SIDE - 2 * unused) / 2; bit >= 0; bit--) {
        uint ones[WORDS * SIDE];
        int count = 0;
        [[unroll]] for (int i = 0; i < WORDS * SIDE; i++) {
            ones[i] = running[i] & planes[bit][i / SIDE][at.x + i % SIDE];
            count += bitCount(ones[i]);
        }
        bool is_set = count > rank;
        key = key << 1 | uint(is_set);
        rank -= is_set ? 0 : count;
        [[unroll]] for (int i = 0; i < WORDS * SIDE; i++)
            running[i] = ones[i] ^ running[i] & uint(is_set) - 1u;
    }
    return src.holds_bytes ? floatBitsToInt(float(key) / LEVELS) : int(key ^ 0x80000000u);
}

ivec2 place_of(int turn) {
    uint pixel = min(turn * THREADS + gl_LocalInvocationID.x, PIXELS - 1);
    return ivec2(pixel % umbra_tile_size.x, pixel / umbra_tile_size.x);
}

/// One word holds a bit of each key in a column of the window, so the cost grows only as its side.
/// @param unused  = 0  How much less than REACH the window reaches.
/// @componentwise
/// @takes edge, alpha
/// @workgroup 128
/// @tile 128 / WORDS - 2 * REACH, 32 * WORDS - 2 * REACH
void median_planes(Image src, int unused) {
    int medians[TURNS][4];
    for (int channel = 0; channel < (src.is_field ? 1 : 4); channel++) {
        split_into_planes(src, channel);
        barrier();
        [[dont_unroll]] for (int turn = 0; turn < TURNS; turn++)
            medians[turn][channel] = find_median(src, place_of(turn), unused);
        barrier();
    }
    [[dont_unroll]] for (int turn = 0; turn * THREADS + gl_LocalInvocationID.x < PIXELS; turn++) {
        ivec4 key = ivec4(medians[turn][0], medians[turn][1], medians[turn][2], medians[turn][3]);
        umbra_emit(umbra_group * umbra_tile_size + place_of(turn),
                   pixel_of(src, src.is_field ? ivec4(key.rrr, floatBitsToInt(1.0)) : key));
    }
}
