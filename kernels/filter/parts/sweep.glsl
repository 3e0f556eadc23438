// A separable filter in one dispatch. Each thread walks down a column, a band of rows at a time, and the group filters
// each band across in shared memory. The includer defines EARLY, if it has the registers to ask for the next band in
// advance, which hides the wait for it.
/// @constant ivec2 REACH
#extension GL_EXT_control_flow_attributes : require

// A near window is read straight from the band. For a far one each thread takes a run of a row.
const bool IS_NEAR = REACH.x <= 3;
const int RUN = IS_NEAR ? 4 : 8, WINDOW = 24;

// It is flat, as NVIDIA's compiler pads the rows of a table, which would undo the XOR below.
shared vec4 band[RUN * gl_WorkGroupSize.x];

vec4 gatherable(Image src, vec4 pixel);

// `count` results, from the count + 2 * REACH[axis] pixels that lie around them.
void filter_run(int axis, int count, vec2 setting, vec4 window[WINDOW], out vec4 results[RUN]);

// The XOR keeps the rows of a run in different banks.
int slot_of(int row, int column) {
    return row * int(gl_WorkGroupSize.x) + (IS_NEAR ? column : column ^ row);
}

void filter_near(vec2 setting, inout vec4 pixels[RUN]) {
    int column = min(int(gl_LocalInvocationID.x), umbra_tile_size.x - 1);
    vec4 window[WINDOW], results[RUN];
    [[unroll]] for (int row = 0; row < RUN; row++) {
        [[unroll]] for (int i = 0; i <= 2 * REACH.x; i++)
            window[i] = i == 0 ? pixels[row] : band[slot_of(row, column + i)];
        filter_run(0, 1, setting, window, results);
        pixels[row] = results[0];
    }
    barrier();
}

void filter_far(vec2 setting, out vec4 pixels[RUN]) {
    int column = int(gl_LocalInvocationID.x), row = column & RUN - 1, first = min(column - row, umbra_tile_size.x - RUN);
    vec4 window[WINDOW];
    [[unroll]] for (int i = 0; i < RUN + 2 * REACH.x; i++)
        window[i] = band[first + (i & -RUN) + slot_of(row, i & RUN - 1)];
    filter_run(0, RUN, setting, window, pixels);
    barrier();
    [[unroll]] for (int i = 0; i < RUN; i++)
        band[column - row + slot_of(row, i)] = pixels[i];
    barrier();
    [[unroll]] for (int i = 0; i < RUN; i++)
        pixels[i] = band[slot_of(i, column)];
}

void fetch_band(Image src, ivec2 at, out vec4 pixels[RUN]) {
    [[unroll]] for (int i = 0; i < RUN; i++)
        pixels[i] = umbra_fetch(src, at + ivec2(-REACH.x, REACH.y + i));
}

void sweep(Image src, vec2 setting, bool unweighs) {
    int column = int(gl_LocalInvocationID.x);
    ivec2 at = umbra_group * umbra_tile_size + ivec2(column, 0);
    vec4 window[WINDOW], fresh[RUN], pixels[RUN];
    [[unroll]] for (int i = 0; i < 2 * REACH.y; i++)
        window[RUN + i] = gatherable(src, umbra_fetch(src, at + ivec2(0, i) - REACH));
    if (EARLY)
        fetch_band(src, at, fresh);
    [[dont_unroll]] for (int end = min(at.y + umbra_tile_size.y, umbra_end.y); at.y < end; at.y += RUN) {
        if (!EARLY)
            fetch_band(src, at, fresh);
        [[unroll]] for (int i = 0; i < RUN + 2 * REACH.y; i++)
            window[i] = i < 2 * REACH.y ? window[min(RUN + i, WINDOW - 1)] : gatherable(src, fresh[max(i - 2 * REACH.y, 0)]);
        filter_run(1, RUN, setting, window, pixels);
        [[unroll]] for (int i = 0; i < RUN; i++)
            band[slot_of(i, column)] = pixels[i];
        if (EARLY && at.y + RUN < end)
            fetch_band(src, at + ivec2(0, RUN), fresh);
        barrier();
        if (IS_NEAR)
            filter_near(setting, pixels);
        else
            filter_far(setting, pixels);
        if (column < umbra_tile_size.x) {
            [[unroll]] for (int i = 0; i < RUN; i++)
                umbra_emit(at + ivec2(0, i), unweighs && !src.is_field ? umbra_unweigh(pixels[i]) : pixels[i]);
        }
    }
}
