#include "bilateral_taps.glsl"

// A small window takes a whole row in each iteration. A large one takes enough taps to stay within lavapipe's loop
// budget.
const int MOST_NEAR_TAPS = 21, FAR_TAPS = 8;

/// The bilateral filter of one pixel.
/// @param sigma  in [0, 100]
/// @componentwise
/// @reach src 3 * sigma
/// @loops 48000
/// @range src
vec4 bilateral_window(Image src, float sigma, float range) {
    ivec2 at = ivec2(umbra_xy);
    bool is_near = src.reach_kind == UMBRA_LITERAL_REACH;
    int reach = is_near ? src.reach : sigma > 0.0 ? int(ceil(3.0 * min(sigma, 100.0))) : 0;
    int taps = is_near ? 2 * reach + 1 : FAR_TAPS;
    float by_place = place_falloff(sigma), by_color = color_falloff(range);
    vec4 own = umbra_fetch(src, at);
    Sums sums = NO_SUMS;
    for (int down = -reach; down <= reach; down++) {
        Sums row = NO_SUMS;
        for (int first = -reach; first <= reach; first += taps) {
            [[unroll]] for (int tap = 0; tap < MOST_NEAR_TAPS; tap++) {
                if (tap >= taps)
                    continue;
                int across = first + tap;
                add_tap(src, row, own, umbra_fetch(src, at + ivec2(across, down)), by_place * float(across * across), by_color,
                        across <= reach);
            }
        }
        add_row(sums, row, by_place * float(down * down));
    }
    return smoothed(own, sums);
}
