// Counts the next byte of the keys that agree with what has been found, in squares of `side` pixels.
#extension GL_EXT_control_flow_attributes : require
#include "rank.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 1) uniform sampler2D src;
layout(push_constant) uniform Byte { uint shift; int side; };

const int AT_ONCE = 8;

shared uint counts[4 * 256];

void count(uint channel, float value, uint found) {
    // A level is the whole key, and is always finite.
    uint rest = HAS_BYTES ? key_of(value) >> 24 : (key_of(value) ^ found) >> shift;
    if (HAS_BYTES || rest < 256 && (floatBitsToUint(value) & 0x7f800000u) != 0x7f800000u)
        atomicAdd(counts[256 * channel + rest], 1u);
}

void main() {
    for (uint i = gl_LocalInvocationIndex; i < 4 * 256; i += THREADS)
        counts[i] = 0;
    barrier();
    uvec4 found = search.found;
    ivec2 corner = ivec2(gl_WorkGroupID.xy) * side, end = min(corner + side, textureSize(src, 0));
    for (int y = corner.y + int(gl_LocalInvocationID.y); y < end.y; y += 8 * AT_ONCE) {
        for (int x = corner.x + int(gl_LocalInvocationID.x); x < end.x; x += 16) {
            vec4 pixels[AT_ONCE];
            [[unroll]] for (int i = 0; i < AT_ONCE; i++)
                pixels[i] = texelFetch(src, ivec2(x, min(y + 8 * i, end.y - 1)), 0);
            [[unroll]] for (int i = 0; i < AT_ONCE; i++)
                [[unroll]] for (int channel = 0; channel < CHANNELS; channel++)
                    if (y + 8 * i < end.y && (ALPHA_IS_DATA || pixels[i].a > 0.0))
                        count(channel, pixels[i][channel], found[channel]);
        }
    }
    barrier();
    for (uint i = gl_LocalInvocationIndex; i < 4 * 256; i += THREADS)
        if (counts[i] > 0)
            atomicAdd(search.counts[i], counts[i]);
}
