// The mean, maximum or minimum of a small rectangle, as the filter of a band. WHOLE is the radius, rounded down.
/// @constant ivec2 WHOLE
#include "band.glsl"
#include "gather.glsl"

// Neighbouring windows share their middle, and each adds its own two ends.
void filter_run(int axis, int count, vec2 radius, vec4 window[WINDOW], out vec4 results[RUN]) {
    int side = 2 * WHOLE[axis] + 1, lead = REACH[axis] - WHOLE[axis];
    int sharing = min(side > 8 ? 8 : side > 4 ? 4 : side > 2 ? 2 : 1, count);
    [[unroll]] for (int first = 0; first < count; first += sharing) {
        vec4 left = window[lead + first + sharing - 1], right;
        [[unroll]] for (int i = sharing; i < side; i++)
            left = gather(left, window[lead + first + i]);
        [[unroll]] for (int i = sharing - 1; i >= 0; i--)
            results[first + i] = left = i == sharing - 1 ? left : gather(left, window[lead + first + i]);
        [[unroll]] for (int i = 1; i < sharing; i++) {
            vec4 pixel = window[lead + first + side + i - 1];
            right = i == 1 ? pixel : gather(right, pixel);
            results[first + i] = gather(results[first + i], right);
        }
    }
    [[unroll]] for (int i = 0; i < count; i++) {
        if (lead > 0)
            results[i] += fract(radius[axis]) * (window[i] + window[i + side + lead]);
        if (GATHER == 0)
            results[i] *= 1.0 / (2.0 * radius[axis] + 1.0);
    }
}
