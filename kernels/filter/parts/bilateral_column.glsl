#include "bilateral_taps.glsl"

const int ROWS = 4, AT_ONCE = 8;

/// The bilateral filter with a window too large for shared memory. A thread makes a column of results, which share
/// their reads.
/// @componentwise
/// @takes edge, alpha
/// @workgroup 32
/// @pixels 1, 4
/// @loops 400000
/// @range src
void bilateral_column(Image src, float sigma, float range, int reach) {
    ivec2 top = umbra_thread * ivec2(1, ROWS);
    if (any(greaterThanEqual(top, umbra_end)))
        return;
    float by_place = place_falloff(sigma), by_color = color_falloff(range);
    vec4 own[ROWS];
    Sums sums[ROWS], rows[ROWS];
    [[unroll]] for (int i = 0; i < ROWS; i++) {
        own[i] = umbra_fetch(src, top + ivec2(0, i));
        sums[i] = NO_SUMS;
    }
    for (int down = -reach; down < reach + ROWS; down++) {
        [[unroll]] for (int i = 0; i < ROWS; i++)
            rows[i] = NO_SUMS;
        for (int first = -reach; first <= reach; first += AT_ONCE) {
            [[unroll]] for (int tap = 0; tap < AT_ONCE; tap++) {
                vec4 pixel = umbra_fetch(src, top + ivec2(min(first + tap, reach), down));
                // Past the window's side, the weight underflows to 0.
                float across = float(first) + float(tap), power = first + tap <= reach ? by_place * across * across : -1e3;
                [[unroll]] for (int i = 0; i < ROWS; i++)
                    add_tap(src, rows[i], own[i], pixel, power, by_color, true);
            }
        }
        [[unroll]] for (int i = 0; i < ROWS; i++)
            if (abs(down - i) <= reach)
                add_row(sums[i], rows[i], by_place * float((down - i) * (down - i)));
    }
    [[unroll]] for (int i = 0; i < ROWS; i++)
        umbra_emit(top + ivec2(0, i), smoothed(own[i], sums[i]));
}
