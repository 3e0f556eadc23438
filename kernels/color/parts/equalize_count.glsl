// Adds to the histogram of each tile's luma. `src` starts at `origin` in a picture of the size `whole`. A workgroup counts
// 128 x 128 pixels.
/// @constant bool FITS
#extension GL_EXT_control_flow_attributes : require
#include "equalize_bins.glsl"

const int AT_ONCE = 8;

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D src;
layout(binding = 1) buffer Histograms { uint histograms[]; };
layout(binding = 2) uniform sampler2D ranks;
layout(push_constant) uniform Tiling { ivec2 tiles, origin, whole; int bins; };

// Unless the whole histogram FITS in shared memory, this is a cache. The first bin that asks for a slot keeps it, and
// any other bin is counted in the buffer.
const uint SLOTS = 1021, FREE = ~0u;
shared uint owners[SLOTS], counts[SLOTS];

// Which tile each of the workgroup's columns and rows is in.
shared uint column_tiles[128], row_tiles[128];

int bin_of(float luma) {
    int coarse = coarse_bin(luma);
    if (BINNING != BY_RANK)
        return BINNING == BY_KEY ? coarse : level_bin(luma);
    return rank_bin(luma, texelFetch(ranks, curve_texel(coarse - 1), 0).r, texelFetch(ranks, curve_texel(coarse), 0).r, bins);
}

void count(uint index) {
    if (FITS) {
        atomicAdd(counts[index], 1u);
        return;
    }
    uint slot = index % SLOTS, owner = owners[slot];
    if (owner == FREE)
        owner = atomicCompSwap(owners[slot], FREE, index);
    if (owner == FREE || owner == index)
        atomicAdd(counts[slot], 1u);
    else
        atomicAdd(histograms[index], 1u);
}

void main() {
    for (uint slot = gl_LocalInvocationIndex; slot < SLOTS; slot += 128)
        owners[slot] = FITS ? slot : FREE, counts[slot] = 0;
    ivec2 corner = ivec2(gl_WorkGroupID.xy) * 128, end = min(corner + 128, textureSize(src, 0));
    uvec2 tile = ((uvec2(origin + corner) + gl_LocalInvocationIndex + 1) * uvec2(tiles) - 1) / uvec2(whole);
    column_tiles[gl_LocalInvocationIndex] = bins * tile.x;
    row_tiles[gl_LocalInvocationIndex] = bins * tile.y * tiles.x;
    barrier();
    for (int y = corner.y + int(gl_LocalInvocationID.y); y < end.y; y += 8) {
        int first = corner.x + int(gl_LocalInvocationID.x), found[AT_ONCE];
        [[unroll]] for (int i = 0; i < AT_ONCE; i++) {
            vec4 pixel = texelFetch(src, ivec2(min(first + 16 * i, end.x - 1), y), 0);
            found[i] = bin_of(luma_of(pixel.rgb)) | (pixel.a > 0.0 && first + 16 * i < end.x ? 0 : -1);
        }
        [[unroll]] for (int i = 0; i < AT_ONCE; i++)
            if (found[i] >= 0)
                count(found[i] + (FITS ? 0 : row_tiles[y - corner.y] + column_tiles[first - corner.x + 16 * i]));
    }
    barrier();
    for (uint slot = gl_LocalInvocationIndex; slot < SLOTS; slot += 128)
        if (counts[slot] > 0)
            atomicAdd(histograms[owners[slot]], counts[slot]);
}
