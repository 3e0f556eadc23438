// A workgroup makes ACROSS x DOWN pixels, from at most TEXEL_ROWS rows of the source. Each thread streams down one
// column of the source, and adds each texel to the sums of all the result rows whose filters cover it. It leaves
// finished rows in shared memory, where the workgroup filters them horizontally with 4 * QUADS taps. So each texel is
// fetched about once, each weight is computed once, and no intermediate image is stored.
/// @constant int ACROSS = 56, DOWN = 32, TEXEL_ROWS = 80, QUADS = 3
#include "resize_ringing.glsl"

// Little shared memory lets more workgroups run at once, which matters more here than having few barriers.
const int THREADS = 128, BANDS = 2, SPARE_COLUMNS = 5, MOST_AT_ONCE = 16;

// A band is one row of colours, or four rows of a field. The spare columns always have a weight of 0.
shared vec4 bands[BANDS][THREADS + SPARE_COLUMNS];

// For each row of texels: its weights for the rows of its window, and in the last place the first of those rows.
shared vec4 windows[TEXEL_ROWS][2];
shared float row_scales[DOWN];

shared vec4 column_weights[QUADS][ACROSS];
shared int first_columns[ACROSS];

// The rows before this one may hold unusual values.
shared int first_plain_row;

// A pixel's position along one axis. Its centre is relative to the `first` texel that it reads.
struct Axis {
    int first;
    float centre, scale;
};

Axis axis_at(int from, int to, int at, float reach) {
    float fraction;
    int whole = source_of(at, from, to, fraction), lead = int(floor(fraction - 0.5 - reach)) + 1;
    return Axis(whole + lead, fraction - 0.5 - float(lead), float(from) / float(to));
}

float centre_of(Axis axis, int pixel) {
    precise float centre = fma(float(pixel), axis.scale, axis.centre);
    return centre;
}

// The first row of texels whose window starts at that row of the result.
int first_texel_of_window(Axis y, int row) {
    return row > 1 - WINDOW ? int(ceil(centre_of(y, row + WINDOW / 2 - 1))) : 0;
}

// The first row of texels that a row of the result gathers, and the one after the last.
ivec2 texels_of(Axis y, int row) {
    return ivec2(first_texel_of_window(y, row + 1 - WINDOW), first_texel_of_window(y, row + 1));
}

float row_weight(int row, int texel) {
    int slot = row - floatBitsToInt(windows[texel][1].w);
    return windows[texel][slot >> 2][slot & 3];
}

void weigh_rows(Axis y, int thread) {
    for (int item = thread; item < (DOWN + WINDOW - 1) * WINDOW; item += THREADS) {
        int slot = item % WINDOW, start = item / WINDOW + 1 - WINDOW, end = first_texel_of_window(y, start + 1);
        [[dont_unroll]] for (int texel = first_texel_of_window(y, start); texel < end; texel++) {
            windows[texel][slot >> 2][slot & 3] = weight_at(float(texel) - centre_of(y, start + slot), y.scale);
            if (slot == 0)
                windows[texel][1].w = intBitsToFloat(start);
        }
    }
}

void total_row(Axis y, int row) {
    float total = 0.0;
    for (ivec2 texels = texels_of(y, row); texels.x < texels.y; texels.x++)
        total += row_weight(row, texels.x);
    row_scales[row] = 1.0 / total;
}

void weigh_column(Axis own, int column) {
    float total = 0.0;
    for (int tap = 0; tap < 4 * QUADS; tap++)
        total += column_weights[tap >> 2][column][tap & 3] = weight_at(float(tap) - own.centre, own.scale);
    for (int quad = 0; quad < QUADS; quad++)
        column_weights[quad][column] *= 1.0 / total;
}

int rows_a_band(Image src) {
    return src.is_field ? 4 : 1;
}

void keep_row(Image src, int row, vec4 value) {
    if (src.is_field)
        bands[row >> 2 & BANDS - 1][gl_LocalInvocationID.x][row & 3] = value.x;
    else
        bands[row & BANDS - 1][gl_LocalInvocationID.x] = value;
}

// The state of a thread as it streams down its column.
struct Stream {
    vec4 sums[WINDOW];
    int row;          // the row of the result that the first sum is for
    int texel;        // the next to add
    int last_unusual; // the last texel that had an unusual value
};

// The rows above the workgroup's tile are all written to its first row, and are overwritten by that row's real value.
void finish_row(Image src, inout Stream stream) {
    int row = max(stream.row++, 0);
    keep_row(src, row, marked_unsigned(stream.sums[0] * row_scales[row]));
    [[unroll]] for (int i = 1; i < WINDOW; i++)
        stream.sums[i - 1] = stream.sums[i];
    stream.sums[WINDOW - 1] = vec4(0);
}

// A thread spends most of its time waiting for texels, so it asks for several at once.
void filter_down(Image src, inout Stream stream, ivec2 top, int end_texel) {
    int at_once = src.is_field ? MOST_AT_ONCE : ACROSS >= 56 ? 4 : 8;
    while (stream.texel < end_texel) {
        vec4 pixels[MOST_AT_ONCE];
        int left = end_texel - stream.texel;
        [[unroll]] for (int i = 0; i < MOST_AT_ONCE; i++)
            if (i < at_once)
                pixels[i] = umbra_fetch(src, top + ivec2(0, stream.texel + i));
        [[unroll]] for (int i = 0; i < MOST_AT_ONCE; i++) {
            if (i >= at_once || i >= left)
                continue;
            vec4 window[2] = windows[stream.texel], pixel = umbra_weigh(src, pixels[i]);
            if (stream.row < floatBitsToInt(window[1].w))
                finish_row(src, stream);
            [[unroll]] for (int slot = 0; slot < WINDOW; slot++)
                stream.sums[slot] += window[slot >> 2][slot & 3] * pixel;
            stream.last_unusual = is_unusual(pixel) ? stream.texel : stream.last_unusual;
            stream.texel++;
        }
    }
    finish_row(src, stream);
}

vec4 careful_row(Image src, Axis y, ivec2 top, int row) {
    CarefulSum taps = NO_TAPS;
    for (ivec2 texels = texels_of(y, row); texels.x < texels.y; texels.x++)
        add_tap(taps, umbra_weigh(src, umbra_fetch(src, top + ivec2(0, texels.x))), row_weight(row, texels.x) * row_scales[row],
                abs(float(texels.x) - centre_of(y, row)) < y.scale, true);
    return result_of(taps, false);
}

vec4 filter_across(Axis x, int band, int column, bool is_plain) {
    int first = first_columns[column];
    if (is_plain) {
        vec4 sum = vec4(0);
        [[unroll]] for (int quad = 0; quad < QUADS; quad++) {
            vec4 weights = column_weights[quad][column];
            [[unroll]] for (int i = 0; i < 4; i++)
                sum += weights[i] * bands[band][first + 4 * quad + i];
        }
        return HAS_LOBES ? max(sum, 0.0) : sum;
    }
    CarefulSum taps = NO_TAPS;
    [[dont_unroll]] for (int tap = 0; tap < 4 * QUADS; tap++)
        add_tap(taps, bands[band][first + tap], column_weights[tap >> 2][column][tap & 3],
                abs(float(first + tap) - centre_of(x, column)) < x.scale, false);
    return result_of(taps, true);
}

/// Shrinks along both axes. If no input is negative, no result is negative either.
/// @componentwise
/// @moves
/// @reads_seldom IS_UNIT
/// @workgroup 128, 1
/// @tile ACROSS, DOWN
void resize_shrink(Image src, ivec2 from, ivec2 to) {
    int thread = int(gl_LocalInvocationID.x);
    ivec2 corner = umbra_group * ivec2(ACROSS, DOWN);
    vec2 scale = vec2(from) / vec2(to);
    Axis x = axis_at(from.x, to.x, corner.x, reach_at(scale.x)), y = axis_at(from.y, to.y, corner.y, REACH * scale.y);
    weigh_rows(y, thread);
    if (thread < BANDS * SPARE_COLUMNS)
        bands[thread / SPARE_COLUMNS][THREADS + thread % SPARE_COLUMNS] = vec4(0);
    if (thread == 0)
        first_plain_row = 0;
    barrier();
    if (thread < ACROSS) {
        Axis own = axis_at(from.x, to.x, corner.x + thread, reach_at(scale.x));
        first_columns[thread] = own.first - x.first;
        weigh_column(own, thread);
    }
    if (thread >= THREADS - DOWN)
        total_row(y, thread - (THREADS - DOWN));

    Stream stream;
    [[unroll]] for (int i = 0; i < WINDOW; i++)
        stream.sums[i] = vec4(0);
    stream.row = 1 - WINDOW;
    stream.texel = 0;
    stream.last_unusual = -1;
    ivec2 top = ivec2(x.first + thread, y.first);
    int rows = BANDS * rows_a_band(src);
    [[dont_unroll]] for (int row = 0; row < min(DOWN, umbra_extent.y - corner.y); row += rows) {
        barrier();
        filter_down(src, stream, top, first_texel_of_window(y, row + rows));
        if (!IS_UNIT && stream.last_unusual >= texels_of(y, row).x) {
            atomicMax(first_plain_row, row + rows);
            [[dont_unroll]] for (int again = row; again < row + rows; again++)
                keep_row(src, again, careful_row(src, y, top, again));
        }
        barrier();
        for (int item = thread; item < ACROSS * BANDS; item += THREADS) {
            int band = item % BANDS, column = item / BANDS;
            vec4 sum = filter_across(x, band, column, IS_UNIT || row >= first_plain_row);
            [[unroll]] for (int i = 0; i < 4; i++)
                if (i < rows_a_band(src))
                    umbra_emit(corner + ivec2(column, row + band * rows_a_band(src) + i),
                               src.is_field ? vec4(vec3(sum[i]), 1) : with_straight_alpha(src, sum));
        }
    }
}
