// Each peak's place in the result is the number of higher ones.
#include "peaks.glsl"

struct Peak {
    uint x, y;
    float value;
};

layout(local_size_x = THREADS) in;
layout(binding = 0) readonly buffer Best { uint count; uvec2 keys[]; } best;
layout(binding = 1) buffer Result { uint count; Peak peaks[]; } result;
layout(push_constant) uniform Frame { uint whole_width; };

void main() {
    uint own = gl_GlobalInvocationID.x, rank = 0;
    if (own == 0)
        result.count = best.count;
    if (own >= best.count)
        return;
    uvec2 key = best.keys[own];
    for (uint i = 0; i < best.count; i++)
        rank += uint(is_greater(best.keys[i], key));
    result.peaks[rank].x = ~key.y % whole_width;
    result.peaks[rank].y = ~key.y / whole_width;
    result.peaks[rank].value = value_of(key);
}
