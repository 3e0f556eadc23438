// For each word, keeps the strong pixels and the runs that are joined to them. The word's four bytes are stored as one
// pixel.
#include "../../measure/parts/runs.glsl"

layout(local_size_x = 32, local_size_y = 4) in;
layout(binding = 2, rgba8) uniform writeonly image2D dst;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    uint open = read_words(cell).x, kept = read_words(cell).y;
    for (uint starts = run_starts(open); starts != 0; starts &= starts - 1)
        kept |= root_of(node_at(cell, open, findLSB(starts))) == 0 ? run_from(open, findLSB(starts)) : 0;
    if (all(lessThan(cell.yx, imageSize(dst))))
        imageStore(dst, cell.yx, unpackUnorm4x8(kept));
}
