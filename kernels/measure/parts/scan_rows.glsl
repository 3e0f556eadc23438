// A workgroup replaces each number of one row with the sum of those before it, and stores the row's total. With HALVES,
// the upper half of each word is left unchanged.
/// @constant bool HALVES
const uint SUMMED = HALVES ? 0xffffu : ~0u;
#include "scan.glsl"

layout(local_size_x = 128) in;
layout(binding = 0) buffer Numbers { uint numbers[]; };
layout(binding = 1) writeonly buffer Totals { uint totals[]; };
layout(push_constant) uniform Row { uint columns; };

void main() {
    uint share = (columns + 127) / 128, row = gl_WorkGroupID.y * columns, own = 0, total;
    uint first = row + gl_LocalInvocationIndex * share, end = min(first + share, row + columns);
    for (uint i = first; i < end; i++)
        own += numbers[i] & SUMMED;
    uint before = sum_before(own, total);
    for (uint i = first; i < end; i++) {
        uint number = numbers[i];
        numbers[i] = number & ~SUMMED | before;
        before += number & SUMMED;
    }
    if (gl_LocalInvocationIndex == 0)
        totals[gl_WorkGroupID.y] = total;
}
