// A workgroup counts the digits of one stretch, and each thread stores the counts of two digits.
#include "radix.glsl"

shared uint seen[256];

void main() {
    uint stretch = gl_WorkGroupID.y;
    uvec2 before = uvec2(0);
    seen[2 * thread] = seen[2 * thread + 1] = 0;
    for (uint tile = stretch * TILES; tile < (stretch + 1) * TILES && tile * TILE < count; tile++) {
        uint loaded[EACH], first = tile * TILE + thread, left = count - min(first, count);
        [[unroll]] for (uint i = 0; i < EACH; i++)
            if (i * THREADS < left)
                loaded[i] = keys[first + i * THREADS];
        barrier();
        [[unroll]] for (uint i = 0; i < EACH; i++)
            if (i * THREADS < left)
                atomicAdd(seen[digit_of(loaded[i])], 1u);
        barrier();
        uvec2 now = uvec2(seen[2 * thread], seen[2 * thread + 1]);
        tally.tiles[tile * THREADS + thread] = before << 16 | now - before;
        before = now;
    }
    stretches[2 * thread * stretch_count + stretch] = before.x;
    stretches[(2 * thread + 1) * stretch_count + stretch] = before.y;
}
