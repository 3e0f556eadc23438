// A workgroup makes one tile's histogram into its cumulative curve, and each thread takes a run of bins. Where there is
// nothing to spread, the curve is -1 throughout.
#include "../../measure/parts/scan.glsl"
#include "equalize_bins.glsl"

layout(local_size_x = 128) in;
layout(binding = 0) readonly buffer Histograms { uint histograms[]; };
layout(binding = 1, r32f) uniform writeonly image2D curves;
layout(push_constant) uniform Limit { float clip; bool starts_at_black; };

const uint RUN = BINS / 128;

// How many of the `excess` clipped counts go to the bins up to `bin`. They are shared out whole, as Zuiderveld does it.
uint shared_out(uint excess, uint bin) {
    uint rest = excess % BINS, apart = BINS / max(rest, 1);
    return (bin + 1) * (excess / BINS) + min(bin / apart + 1, rest);
}

void main() {
    uint start = BINS * gl_WorkGroupID.y, first = RUN * gl_LocalInvocationIndex;
    uint own = 0, own_darkest = 0, total, darkest, kept;
    for (uint bin = first; bin < first + RUN; bin++) {
        own += histograms[start + bin];
        own_darkest = own_darkest > 0 ? own_darkest : own;
    }
    uint below = sum_before(own, total);
    sum_before(starts_at_black && below == 0 ? own_darkest : 0, darkest);

    uint limit = clip > 0.0 ? max(uint(clip * float(total) / float(BINS)), 1) : total;
    own = 0;
    for (uint bin = first; bin < first + RUN; bin++)
        own += min(histograms[start + bin], limit);
    below = sum_before(own, kept);
    for (uint bin = first; bin < first + RUN; bin++) {
        below += min(histograms[start + bin], limit);
        uint rank = max(below + shared_out(total - kept, bin), darkest) - darkest;
        imageStore(curves, curve_texel(int(start + bin)), vec4(total > darkest ? float(rank) / float(total - darkest) : -1.0));
    }
}
