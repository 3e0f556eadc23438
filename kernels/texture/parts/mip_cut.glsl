// Finds the alpha step at which this level has the same coverage as the first level has at the threshold. Among equally
// good steps, it takes the nearest to the threshold. Each thread tries 32 steps, and each workgroup handles one
// picture.
#include "../../measure/parts/scan.glsl"

layout(local_size_x = 128) in;
layout(binding = 0) readonly buffer First { uint first[]; };
layout(binding = 1) readonly buffer Counts { uint counts[]; };
layout(binding = 2) writeonly buffer Tests { ivec2 tests[]; }; // the step, and the threshold
layout(push_constant) uniform Test { uint threshold; };

shared uint least_miss, best;

void main() {
    uint picture = 4096 * gl_WorkGroupID.y;
    uint start = 32 * gl_LocalInvocationIndex, own = 0, all_ = 0, failing = 0, total, first_total, first_failing;
    if (start == 0)
        least_miss = best = ~0u;
    for (uint i = start; i < start + 32; i++)
        own += counts[picture + i], all_ += first[picture + i], failing += i < threshold ? first[picture + i] : 0;
    sum_before(all_, first_total);
    sum_before(failing, first_failing);
    uint before = sum_before(own, total), wanted = uint(float(first_failing) / float(first_total) * float(total) + 0.5);
    for (int round_ = 0; round_ < 2; round_++) {
        for (uint i = start, below = before; i < start + 32; below += counts[picture + i++]) {
            uint miss = i == 0 ? ~0u : max(below, wanted) - min(below, wanted);
            if (round_ == 0)
                atomicMin(least_miss, miss);
            else if (miss == least_miss)
                atomicMin(best, (max(i, threshold) - min(i, threshold)) << 12 | i);
        }
        barrier();
    }
    if (start == 0)
        tests[gl_WorkGroupID.y] = ivec2(best & 4095, threshold);
}
