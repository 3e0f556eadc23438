// Turns each tile's histogram into its cumulative curve. Each of a tile's workgroups reads the whole histogram, and
// writes one part of the curve. If there is nothing to equalise, the curve is -1 throughout. An invocation reads
// AT_ONCE pairs of bins before it uses any.
/// @constant uint AT_ONCE
#extension GL_EXT_control_flow_attributes : require
#include "../../measure/parts/scan.glsl"
#include "equalize_bins.glsl"

layout(local_size_x = 128) in;
layout(binding = 0) readonly buffer Histograms { uvec2 histograms[]; };
layout(binding = 1, r32f) uniform writeonly image2D curves;
layout(push_constant) uniform Limit { float clip; bool starts_at_black; uint bins; };

// These count pairs of bins. Each thread writes a run of its workgroup's part.
uint pairs = bins / 2, part = pairs / gl_NumWorkGroups.x, run = part / 128;

shared uint darkest_bin;

// How many of the `excess` clipped counts go to the bins up to `bin`. They are redistributed as whole counts, as
// Zuiderveld does it.
uint shared_out(uint excess, uint bin) {
    uint rest = excess % bins, apart = bins / max(rest, 1);
    return (bin + 1) * (excess / bins) + min(bin / apart + 1, rest);
}

uvec2 pair_at(uint index) {
    return histograms[pairs * gl_WorkGroupID.y + index];
}

// Gives the count of all pixels, of those in the parts before this workgroup's, and of those in the darkest bin.
void survey(out uint total, out uint earlier, out uint darkest) {
    uint own = 0, own_earlier = 0, own_darkest = bins - 1;
    darkest_bin = bins - 1;
    for (uint base = 0; base < pairs; base += 128 * AT_ONCE) {
        [[unroll]] for (uint i = 0; i < AT_ONCE; i++) {
            uint index = base + 128 * i + gl_LocalInvocationIndex;
            uvec2 pair = pair_at(index);
            own += pair.x + pair.y;
            own_earlier += index < part * gl_WorkGroupID.x ? pair.x + pair.y : 0;
            own_darkest = min(own_darkest, pair.x > 0 ? 2 * index : pair.y > 0 ? 2 * index + 1 : bins);
        }
    }
    sum_before(own, total);
    atomicMin(darkest_bin, own_darkest);
    sum_before(own_earlier, earlier);
    darkest = starts_at_black ? pair_at(darkest_bin / 2)[darkest_bin % 2] : 0;
}

// With a clip there is only one part.
void main() {
    uint first = part * gl_WorkGroupID.x + run * gl_LocalInvocationIndex, own = 0, total, earlier, darkest, kept;
    survey(total, earlier, darkest);
    uint limit = clip > 0.0 ? max(uint(clip * float(total) / float(bins)), 1) : total;
    for (uint index = first; index < first + run; index++)
        own += min(pair_at(index).x, limit) + min(pair_at(index).y, limit);
    uint below = earlier + sum_before(own, kept), excess = clip > 0.0 ? total - kept : 0;
    for (uint bin = 2 * first; bin < 2 * (first + run); bin++) {
        below += min(pair_at(bin / 2)[bin % 2], limit);
        uint rank = max(below + shared_out(excess, bin), darkest) - darkest;
        imageStore(curves, curve_texel(int(bins * gl_WorkGroupID.y + bin)),
                   vec4(total > darkest ? float(rank) / float(total - darkest) : -1.0));
    }
}
