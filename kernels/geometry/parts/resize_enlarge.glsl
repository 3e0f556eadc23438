// Each thread walks down DOWN pixels of one column of the result. It keeps a window of source rows that it has filtered
// horizontally, so each of those is used for several pixels.
/// @constant int WIDE = 32, DOWN = 32
#include "resize_ringing.glsl"

const int TALL = DOWN * int(gl_WorkGroupSize.y);

// For each of the workgroup's rows: the weights of its window, and in the last place the window's first row.
shared vec4 row_windows[TALL][2];

// Computes the weights for the pixel `at`, and returns the first source pixel that they apply to.
int window_at(int from, int to, int at, out float weights[WINDOW]) {
    float fraction, total = 0.0;
    int whole = source_of(at, from, to, fraction), lead = int(floor(fraction - 0.5)) + 1 - WINDOW / 2;
    [[unroll]] for (int i = 0; i < WINDOW; i++)
        total += weights[i] = weight_at(float(lead + i) + 0.5 - fraction, float(from) / float(to));
    [[unroll]] for (int i = 0; i < WINDOW; i++)
        weights[i] *= 1.0 / total;
    return whole + lead;
}

vec4 filter_window(float weights[WINDOW], vec4 values[WINDOW], bool is_plain, bool is_last_axis) {
    vec4 sum = vec4(0);
    if (IS_UNIT || is_plain) {
        [[unroll]] for (int i = 0; i < WINDOW; i++)
            sum += weights[i] * values[i];
        return !is_last_axis ? marked_unsigned(sum) : HAS_LOBES ? max(sum, 0.0) : sum;
    }
    CarefulSum taps = NO_TAPS;
    [[unroll]] for (int i = 0; i < WINDOW; i++)
        add_tap(taps, values[i], weights[i], i == WINDOW / 2 - 1 || i == WINDOW / 2, !is_last_axis);
    return result_of(taps, is_last_axis);
}

struct Column {
    float weights[WINDOW];
    vec4 rows[WINDOW];
    ivec2 next;       // the first texel of the next row
    int last_unusual; // the last row that had an unusual value
};

void advance(Image src, inout Column column) {
    vec4 texels[WINDOW];
    bool is_plain = true;
    [[unroll]] for (int i = 0; i < WINDOW; i++) {
        texels[i] = umbra_weigh(src, umbra_fetch(src, column.next + ivec2(i, 0)));
        is_plain = all(bvec2(is_plain, !is_unusual(texels[i])));
    }
    [[unroll]] for (int i = 1; i < WINDOW; i++)
        column.rows[i - 1] = column.rows[i];
    column.rows[WINDOW - 1] = filter_window(column.weights, texels, is_plain, false);
    column.last_unusual = is_plain ? column.last_unusual : column.next.y;
    column.next.y++;
}

vec4 pixel_at(Image src, inout Column column, int row) {
    vec4 window[2] = row_windows[row];
    float weights[WINDOW];
    [[unroll]] for (int i = 0; i < WINDOW; i++)
        weights[i] = window[i >> 2][i & 3];
    int first = floatBitsToInt(window[1].w);
    if (column.next.y < first + WINDOW)
        advance(src, column);
    return with_straight_alpha(src, filter_window(weights, column.rows, column.last_unusual < first, true));
}

/// Enlarges along both axes. If no input is negative, no result is negative either.
/// @componentwise
/// @moves
/// @workgroup WIDE
/// @pixels 1, DOWN
void resize_enlarge(Image src, ivec2 from, ivec2 to) {
    int top = umbra_group.y * TALL, row = int(gl_LocalInvocationID.y) * DOWN;
    Column column;
    for (int i = int(gl_LocalInvocationIndex); i < TALL; i += int(gl_WorkGroupSize.x * gl_WorkGroupSize.y)) {
        row_windows[i][1].w = intBitsToFloat(window_at(from.y, to.y, top + i, column.weights));
        [[unroll]] for (int tap = 0; tap < WINDOW; tap++)
            row_windows[i][tap >> 2][tap & 3] = column.weights[tap];
    }
    column.next.x = window_at(from.x, to.x, umbra_thread.x, column.weights);
    barrier();

    column.next.y = floatBitsToInt(row_windows[row][1].w);
    column.last_unusual = column.next.y - 1;
    for (int i = 1; i < WINDOW; i++)
        advance(src, column);
    [[dont_unroll]] for (int end = row + DOWN; row < end; row += 2) {
        vec4 upper = pixel_at(src, column, row), lower = pixel_at(src, column, row + 1);
        umbra_emit_pair(ivec2(umbra_thread.x, top + row), upper, lower);
    }
}
