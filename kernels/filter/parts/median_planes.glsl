// With its border, a tile is WORDS of 32 rows high. Past a reach of 12, too few rows of one word are left inside.
// KEY_BITS is 16 for a picture of bytes.
/// @constant int REACH, WORDS = REACH <= 12 ? 1 : 2, KEY_BITS = 32
#extension GL_EXT_control_flow_attributes : require
#include "median_keys.glsl"

const int SIDE = 2 * REACH + 1, THREADS = int(gl_WorkGroupSize.x), COLUMNS = THREADS / WORDS;
const int PIXELS = umbra_tile_size.x * umbra_tile_size.y, ITERATIONS = (PIXELS + THREADS - 1) / THREADS;

// A small window fills few bits of a word, so this many neighbouring columns are merged into one before bits are
// counted. Each column's planes are rotated by its own amount, which keeps their windows apart.
const int MERGED = SIDE <= 8 ? 4 : SIDE <= 16 ? 2 : 1, ACROSS = (SIDE + MERGED - 1) / MERGED;

// The product of a colour's level and its alpha's level fits in 16 bits.
const float LEVELS = 255.0 * 255.0;

// For each bit of one channel's keys, and each column: the rows in which it is set.
shared uint planes[KEY_BITS][WORDS][COLUMNS];

int rotation_of(int column) {
    return (column & MERGED - 1) * (32 / MERGED);
}

// A product of bytes is written in base 255, so that the low byte of an opaque pixel's key is 0.
uint unsigned_key(Image src, ivec2 in_tile, int channel) {
    ivec4 keys = key_at(src, umbra_group * umbra_tile_size + in_tile - REACH);
    ivec2 pair = mix(keys.xy, keys.zw, bvec2(channel >= 2));
    int key = mix(pair.x, pair.y, channel % 2 != 0);
    uint product = uint(intBitsToFloat(key) * LEVELS + 0.5);
    return KEY_BITS == 16 ? product + product / 255u : uint(key) ^ 0x80000000u;
}

int signed_key(uint key) {
    return KEY_BITS == 16 ? floatBitsToInt(float(key - (key >> 8)) / LEVELS) : int(key ^ 0x80000000u);
}

// Transposes each square of bits in the words, by swapping ever smaller blocks across its diagonal.
void transpose_bits(inout uint words[KEY_BITS]) {
    [[unroll]] for (int level = KEY_BITS == 16 ? 3 : 4; level >= 0; level--) {
        [[unroll]] for (int pair = 0; pair < KEY_BITS / 2; pair++) {
            int side = 1 << level, first = 2 * pair - (pair & side - 1);
            uint change = (words[first] >> side ^ words[first + side]) & ~0u / ((1u << side) + 1u);
            words[first] ^= change << side;
            words[first + side] ^= change;
        }
    }
}

// It borrows a word of the planes, as they may take all of the shared memory that every device has.
uint or_across_workgroup(uint bits) {
    barrier();
    if (gl_LocalInvocationID.x == 0)
        planes[0][0][0] = 0u;
    barrier();
    atomicOr(planes[0][0][0], bits);
    barrier();
    bits = planes[0][0][0];
    barrier();
    return bits;
}

// Returns the bits in which any key of the tile differs from `reference`.
uint split_into_planes(Image src, int channel, uint reference) {
    int word = int(gl_LocalInvocationID.x) / COLUMNS, column = int(gl_LocalInvocationID.x) % COLUMNS;
    uint words[KEY_BITS], differing = 0u;
    // Two short keys, 16 rows apart, share a word.
    for (int first = 0; first < KEY_BITS; first += KEY_BITS / 4) {
        [[unroll]] for (int i = 0; i < KEY_BITS / 4; i++) {
            uint keys = 0u;
            [[unroll]] for (int shift = 0; shift < 32; shift += KEY_BITS) {
                uint key = unsigned_key(src, ivec2(column, 32 * word + (first + i + shift - rotation_of(column) & 31)), channel);
                keys |= key << shift;
                differing |= key ^ reference;
            }
            planes[first + i][word][column] = keys;
        }
    }
    [[unroll]] for (int i = 0; i < KEY_BITS; i++)
        words[i] = planes[i][word][column];
    differing = or_across_workgroup(differing);
    transpose_bits(words);
    [[unroll]] for (int bit = 0; bit < KEY_BITS; bit++)
        planes[bit][word][column] = words[bit];
    return differing;
}

// This has no branch, because each one in a loop doubles SwiftShader's compile time.
uint rows_before(int row) {
    return mix((1u << clamp(row, 0, 31)) - 1u, ~0u, row >= 32);
}

// The bits that the window at `at` covers, in one word of one of its columns.
uint window_rows(ivec2 at, int word, int column, int unused) {
    uint rows = rows_before(at.y + SIDE - unused - 32 * word) & ~rows_before(at.y + unused - 32 * word);
    int rotation = rotation_of(at.x + (column & MERGED - 1));
    return rows << rotation | rows >> (-rotation & 31);
}

// Decides the median's `open_bits` from the highest down, and each time drops the keys that disagree.
uint find_median(ivec2 at, uint open_bits, int unused) {
    uint running[WORDS * ACROSS], key = 0u;
    [[unroll]] for (int i = 0; i < WORDS * ACROSS; i++) {
        running[i] = 0u;
        [[unroll]] for (int next = 0; next < MERGED; next++) {
            int column = i % ACROSS * MERGED + next;
            running[i] |= mix(0u, window_rows(at, i / ACROSS, column, unused), abs(column - REACH) <= REACH - unused);
        }
    }
    for (int rank = (SIDE - 2 * unused) * (SIDE - 2 * unused) / 2; open_bits != 0u;) {
        uint ones[WORDS * ACROSS];
        int bit = findMSB(open_bits), count = 0;
        [[unroll]] for (int i = 0; i < WORDS * ACROSS; i++) {
            int word = i / ACROSS, first = i % ACROSS * MERGED;
            uint merged = planes[bit][word][at.x + first];
            [[unroll]] for (int next = 1; next < MERGED; next++)
                merged ^= (merged ^ planes[bit][word][at.x + min(first + next, SIDE - 1)]) & window_rows(at, word, next, unused);
            ones[i] = running[i] & merged;
            count += bitCount(ones[i]);
        }
        bool is_set = count > rank;
        open_bits ^= 1u << bit;
        key |= uint(is_set) << bit;
        rank -= is_set ? 0 : count;
        [[unroll]] for (int i = 0; i < WORDS * ACROSS; i++)
            running[i] = ones[i] ^ running[i] & uint(is_set) - 1u;
    }
    return key;
}

ivec2 place_of(int iteration) {
    uint pixel = min(iteration * THREADS + gl_LocalInvocationID.x, PIXELS - 1);
    return ivec2(pixel % umbra_tile_size.x, pixel / umbra_tile_size.x);
}

/// One word holds one bit of each key in a column of the window, so the cost grows only linearly with the window's
/// side. Bits that are the same all over a tile are skipped, so an opaque picture of bytes takes 24 steps instead of
/// 64.
/// @param unused  = 0  How much less than REACH the window reaches.
/// @componentwise
/// @takes edge, alpha
/// @workgroup 128
/// @tile 128 / WORDS - 2 * REACH, 32 * WORDS - 2 * REACH
void median_planes(Image src, int unused) {
    int medians[ITERATIONS][4];
    for (int channel = 0; channel < (src.is_field ? 1 : 4); channel++) {
        uint reference = unsigned_key(src, ivec2(0), channel), open_bits = split_into_planes(src, channel, reference);
        barrier();
        [[dont_unroll]] for (int iteration = 0; iteration < ITERATIONS; iteration++)
            medians[iteration][channel] =
                signed_key(reference & ~open_bits | find_median(place_of(iteration), open_bits, unused));
        barrier();
    }
    [[dont_unroll]] for (int iteration = 0; iteration * THREADS + gl_LocalInvocationID.x < PIXELS; iteration++) {
        ivec4 key = ivec4(medians[iteration][0], medians[iteration][1], medians[iteration][2], medians[iteration][3]);
        umbra_emit(umbra_group * umbra_tile_size + place_of(iteration),
                   pixel_of(src, src.is_field ? ivec4(key.rrr, floatBitsToInt(1.0)) : key));
    }
}
