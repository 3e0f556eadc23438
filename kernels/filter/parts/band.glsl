// A separable filter over a band of RUN rows. Each thread filters a column, and the workgroup then filters the rows in
// shared memory. The including file defines filter_run.
/// @constant ivec2 REACH
#extension GL_EXT_control_flow_attributes : require

// A short window is read directly from the band. For a long one, each thread takes a run of a row.
const bool IS_NEAR = REACH.x <= 3;
const int RUN = IS_NEAR ? 4 : 8, WINDOW = 24;

// The array is one-dimensional, because NVIDIA's compiler pads the rows of a 2D array, which would undo the XOR below.
shared vec4 band[RUN * gl_WorkGroupSize.x];

// Computes `count` results, from the count + 2 * REACH[axis] pixels around them.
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

// Filters this thread's column, and hands it to the workgroup.
void filter_down(vec2 setting, vec4 window[WINDOW], out vec4 pixels[RUN]) {
    filter_run(1, RUN, setting, window, pixels);
    [[unroll]] for (int i = 0; i < RUN; i++)
        band[slot_of(i, int(gl_LocalInvocationID.x))] = pixels[i];
}

// Follows filter_down. The result is for the column that lies REACH.x to the right of the one that the thread read.
void filter_across(vec2 setting, inout vec4 pixels[RUN]) {
    barrier();
    if (IS_NEAR)
        filter_near(setting, pixels);
    else
        filter_far(setting, pixels);
}
