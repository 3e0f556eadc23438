// A workgroup sorts one tile by digit in shared memory, so that neighbouring threads then write neighbouring addresses.
// Neighbouring workgroups do too, which lets the cache merge their short runs.
#include "radix.glsl"
#include "scan.glsl"

layout(binding = 3) writeonly buffer Sorted { uint sorted[]; };
#if HAS_VALUES
layout(binding = 4) readonly buffer Values { uint values[]; };
layout(binding = 5) writeonly buffer Moved { uint moved[]; };
#endif

// An item holds a digit in its high bits, and its key's position in the tile in the low ones. A counter holds the
// counts of two nibbles. EACH and LANES are odd, which avoids bank conflicts between threads that each have a run of
// words.
const uint PLACES = 4096, LANES = 9;
shared uint items[TILE], counters[LANES * THREADS], origin[256];

void sort_by_nibble(uint nibble_shift) {
    uint own[EACH], ranks[EACH], earlier[LANES], sum = 0, total;
    barrier();
    [[unroll]] for (uint i = 0; i < LANES; i++)
        counters[i * THREADS + thread] = 0;
    [[unroll]] for (uint i = 0; i < EACH; i++)
        own[i] = items[EACH * thread + i];
    [[unroll]] for (uint i = 0; i < EACH; i++) {
        uint nibble = own[i] >> nibble_shift;
        ranks[i] = atomicAdd(counters[nibble % 8 * THREADS + thread], 1u << 2 * (nibble & 8));
    }
    barrier();
    [[unroll]] for (uint i = 0; i < LANES; i++)
        earlier[i] = sum, sum += counters[LANES * thread + i];
    uint before = sum_before(sum, total);
    [[unroll]] for (uint i = 0; i < LANES; i++)
        counters[LANES * thread + i] = before + (total << 16) + earlier[i];
    barrier();
    [[unroll]] for (uint i = 0; i < EACH; i++)
        ranks[i] += counters[(own[i] >> nibble_shift) % 8 * THREADS + thread];
    [[unroll]] for (uint i = 0; i < EACH; i++)
        items[ranks[i] >> 2 * (own[i] >> nibble_shift & 8) & 0xffff] = own[i];
}

// Where the sorted tile would start, if all of it had that digit.
void find_origins(uint stretch, uint tile) {
    uvec2 noted = tally.tiles[tile * THREADS + thread], elsewhere = tally.totals[thread] - (noted & 0xffff);
    uint total, before = sum_before(elsewhere.x + elsewhere.y, total), at = 2 * thread * stretch_count + stretch;
    origin[2 * thread] = before + stretches[at] + (noted.x >> 16);
    origin[2 * thread + 1] = before + elsewhere.x + stretches[at + stretch_count] + (noted.y >> 16);
}

#define MOVE(from, to) \
    barrier(); \
    [[unroll]] for (uint i = 0; i < EACH; i++) \
        items[i * THREADS + thread] = i * THREADS < left ? from[first + i * THREADS] : 0; \
    barrier(); \
    [[unroll]] for (uint i = 0; i < EACH; i++) { \
        uint word = items[own[i] % PLACES], place = origin[own[i] / PLACES] + i * THREADS + thread; \
        if (i * THREADS < left) \
            to[place] = word; \
    }

void main() {
    uint tile = gl_WorkGroupID.y * TILES + gl_WorkGroupID.x, first = tile * TILE + thread, own[EACH];
    uint left = count - min(first, count);
    if (tile * TILE >= count)
        return;
    [[unroll]] for (uint i = 0; i < EACH; i++) {
        uint digit = digit_of(i * THREADS < left ? keys[first + i * THREADS] : 0);
        items[i * THREADS + thread] = mix(255, digit, i * THREADS < left) * PLACES + i * THREADS + thread;
    }
    [[dont_unroll]] for (uint nibble_shift = 12; nibble_shift < 20; nibble_shift += 4)
        sort_by_nibble(nibble_shift);
    barrier();
    [[unroll]] for (uint i = 0; i < EACH; i++)
        own[i] = items[i * THREADS + thread];
    find_origins(gl_WorkGroupID.y, tile);
    MOVE(keys, sorted)
#if HAS_VALUES
    MOVE(values, moved)
#endif
}
