#extension GL_EXT_control_flow_attributes : require

const int ROWS = umbra_tile_size.y / int(gl_WorkGroupSize.y), RUN = 4;

/// A weighted mean of short vertical runs of pixels. A thread makes a column of results, which share their reads.
/// @param runs  each {top, weights}
/// @componentwise
/// @takes edge, alpha
/// @workgroup max(32, umbra_row_threads)
/// @pixels 1, 8
/// @loops 2000
/// @range src
void motion_runs(Image src, List runs) {
    ivec2 first = umbra_thread * ivec2(1, ROWS);
    vec4 sums[ROWS], pixels[ROWS + RUN - 1];
    [[unroll]] for (int row = 0; row < ROWS; row++)
        sums[row] = vec4(0);
    for (int run = 0; run < runs.count; run++) {
        ivec2 top = first + ivec2(umbra_at(runs, run, 0).xy);
        vec4 weights = umbra_at(runs, run, 1);
        [[unroll]] for (int i = 0; i < ROWS + RUN - 1; i++)
            pixels[i] = umbra_weigh(src, umbra_fetch(src, top + ivec2(0, i)));
        [[unroll]] for (int tap = 0; tap < RUN; tap++) {
            // A weight of 0 leaves out even an infinite pixel.
            bvec4 counts = bvec4(any(bvec2(src.holds_bytes, weights[tap] != 0.0)));
            [[unroll]] for (int row = 0; row < ROWS; row++)
                sums[row] = mix(sums[row], sums[row] + weights[tap] * pixels[row + tap], counts);
        }
    }
    [[unroll]] for (int row = 0; row < ROWS; row++)
        sums[row] = src.is_field ? sums[row] : umbra_unweigh(sums[row]);
    [[unroll]] for (int row = 0; row < ROWS; row += 2)
        umbra_emit_pair(first + ivec2(0, row), sums[row], sums[row + 1]);
}
