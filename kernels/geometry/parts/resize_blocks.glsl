/// @constant ivec2 BLOCK
/// @constant int ROWS = 4
#extension GL_EXT_control_flow_attributes : require

const int SPAN = int(gl_WorkGroupSize.x), ACROSS = SPAN / BLOCK.x;

shared vec4 column_sums[ROWS][SPAN];

/// The mean of each block of BLOCK pixels: the area filter, where the sizes divide. Threads first
/// sum down columns, as a GPU loads four times as fast when neighbours ask for neighbours.
/// @componentwise
/// @moves
/// @takes edge, alpha
/// @workgroup 64, 1
/// @tile floor(64 / BLOCK.x), ROWS
void resize_blocks(Image src) {
    int thread = int(gl_LocalInvocationID.x);
    ivec2 corner = umbra_group * ivec2(ACROSS, ROWS);
    [[unroll]] for (int row = 0; row < ROWS; row++) {
        ivec2 top = min((corner + ivec2(0, row)) * BLOCK + ivec2(thread, 0), src.size - ivec2(1, BLOCK.y));
        vec4 sum = vec4(0);
        [[unroll]] for (int y = 0; y < BLOCK.y; y++)
            sum += umbra_weigh(umbra_texel(src, top + ivec2(0, y)));
        column_sums[row][thread] = sum;
    }
    barrier();
    for (int block = thread; block < ACROSS * ROWS; block += SPAN) {
        ivec2 at = ivec2(block % ACROSS, block / ACROSS);
        vec4 sum = vec4(0);
        [[unroll]] for (int x = 0; x < BLOCK.x; x++)
            sum += column_sums[at.y][at.x * BLOCK.x + x];
        umbra_emit(corner + at, umbra_unweigh(sum / float(BLOCK.x * BLOCK.y)));
    }
}
