// The columns of a group's threads serve so many pixels of the result.
/// @constant int ACROSS
#include "resize_filter.glsl"

const int SPAN = int(gl_WorkGroupSize.x), ROWS = 4, AT_ONCE = 12;

// The spare column keeps the rows in different banks.
shared vec4 row_weights[SPAN], column_sums[ROWS][SPAN + 1];
shared float column_weights[1024], row_totals[ROWS];

// The first of the source's pixels that pixel `at` gathers, and its centre as an offset from that one.
int first_tap(int from, int to, int at, out float centre) {
    int whole = source_of(at, from, to, centre);
    int lead = int(floor(centre - 0.5 - reach_at(float(from) / float(to)))) + 1;
    centre -= float(lead) + 0.5;
    return whole + lead;
}

// A thread spends most of its time waiting for pixels, so it asks for many at once.
void fetch_turn(Image src, ivec2 first, int left, inout vec4 pixels[AT_ONCE]) {
    [[unroll]] for (int i = 0; i < AT_ONCE; i++)
        if ((i & -4) < left)
            pixels[i] = umbra_fetch(src, first + ivec2(0, i));
}

/// Shrinks along both axes, a source that lies in 0..1. Each thread sums one column for four rows of
/// the result, so what lies between the axes is never stored or rounded.
/// @componentwise
/// @moves
/// @workgroup 128
/// @tile ACROSS, 4
void resize_shrink(Image src, ivec2 from, ivec2 to) {
    int thread = int(gl_LocalInvocationID.x);
    ivec2 corner = umbra_group * ivec2(ACROSS, ROWS);
    vec2 scale = vec2(from) / vec2(to), centre;
    ivec2 first = ivec2(first_tap(from.x, to.x, corner.x, centre.x), first_tap(from.y, to.y, corner.y, centre.y));
    int taps = int(centre.y + float(ROWS - 1) * scale.y + reach_at(scale.y)) + 1;
    vec4 pixels[AT_ONCE];
    fetch_turn(src, first + ivec2(thread, 0), taps, pixels);
    [[unroll]] for (int row = 0; row < ROWS; row++)
        row_weights[thread][row] = weight_at(float(thread) - centre.y - float(row) * scale.y, scale.y);
    int own = thread % ACROSS, column_taps = int(2.0 * reach_at(scale.x)) + 1;
    first_tap(from.x, to.x, corner.x + own, centre.x);
    for (int tap = thread / ACROSS; tap < column_taps && thread < SPAN / ACROSS * ACROSS; tap += SPAN / ACROSS)
        column_weights[tap * ACROSS + own] = weight_at(float(tap) - centre.x, scale.x);
    barrier();

    vec4 sums[ROWS] = vec4[](vec4(0), vec4(0), vec4(0), vec4(0));
    for (int tap = 0; tap < taps; tap += AT_ONCE) {
        [[unroll]] for (int four = 0; four < AT_ONCE; four += 4) {
            if (tap + four >= taps)
                continue;
            [[unroll]] for (int i = 0; i < 4; i++) {
                vec4 pixel = umbra_weigh(src, pixels[four + i]), weights = row_weights[tap + four + i];
                [[unroll]] for (int row = 0; row < ROWS; row++)
                    sums[row] += weights[row] * pixel;
            }
        }
        fetch_turn(src, first + ivec2(thread, tap + AT_ONCE), taps - tap - AT_ONCE, pixels);
    }
    [[unroll]] for (int row = 0; row < ROWS; row++)
        column_sums[row][thread] = sums[row];
    if (thread < ROWS) {
        float total = 0.0;
        for (int tap = 0; tap < taps; tap++)
            total += row_weights[tap][thread];
        row_totals[thread] = total;
    }
    barrier();

    for (int pixel = thread; pixel < ACROSS * ROWS; pixel += SPAN) {
        ivec2 at = ivec2(pixel / ROWS, pixel % ROWS);
        int column = first_tap(from.x, to.x, corner.x + at.x, centre.x) - first.x;
        vec4 sum = vec4(0);
        float total = 0.0;
        for (int tap = 0; tap < column_taps; tap++) {
            float weight = column_weights[tap * ACROSS + at.x];
            sum += weight * column_sums[at.y][min(column + tap, SPAN - 1)];
            total += weight;
        }
        sum = max(sum * (1.0 / (total * row_totals[at.y])), 0.0);
        bool has_opacity = !src.is_field && !umbra_alpha_is_data;
        umbra_emit(corner + at, has_opacity ? vec4(umbra_unweigh(sum).rgb, min(sum.a, 1.0)) : sum);
    }
}
