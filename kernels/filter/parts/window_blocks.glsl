// A block is RUN pixels along AXIS, which is 0 for x.
/// @constant int AXIS, RUN
#extension GL_EXT_control_flow_attributes : require
#include "gather.glsl"

const ivec2 ALONG = ivec2(1 - AXIS, AXIS);

/// Gathers each RUN pixels into one, from pixel `first` on.
/// @componentwise
/// @gain 1
/// @takes edge, alpha
/// @workgroup max(AXIS ? 16 : 2, umbra_row_threads)
/// @keeps_floats
void window_blocks(Image src, int first) {
    ivec2 start = umbra_thread * (1 + ALONG * (RUN - 1)) + ALONG * first;
    vec4 block = load(src, start);
    [[unroll]] for (int i = 1; i < RUN; i++)
        block = gather(block, load(src, start + ALONG * i));
    umbra_emit(umbra_thread, GATHER == 0 ? block / float(RUN) : block);
}
