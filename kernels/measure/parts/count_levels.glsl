// Each workgroup counts a square in shared memory, and then adds that to the result. HOLDS_LEVELS is set for an image
// of bytes with the default range.
/// @constant bool HOLDS_LEVELS
#extension GL_EXT_control_flow_attributes : require

const uint LEVELS = 256, THREADS = 128;
const int AT_ONCE = 8;

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D src;
layout(binding = 1) buffer Result { uint counts[4 * LEVELS]; } result;
layout(push_constant) uniform Levels { float first, per_unit; int side; };

shared uint counts[4 * LEVELS];

void count(vec4 pixel) {
    // Adding 2^23 leaves a float's nearest whole number in its lowest bits.
    uvec4 level = HOLDS_LEVELS ? floatBitsToUint(pixel * 255.0 + 8388608.0) & 255u
                               : uvec4(clamp((pixel - first) * per_unit + 0.5, 0.0, float(LEVELS - 1)));
    [[unroll]] for (int channel = 0; channel < 4; channel++)
        if (HOLDS_LEVELS || !isnan(pixel[channel]))
            atomicAdd(counts[channel * LEVELS + level[channel]], 1u);
}

void main() {
    for (uint i = gl_LocalInvocationIndex; i < 4 * LEVELS; i += THREADS)
        counts[i] = 0;
    barrier();
    ivec2 corner = ivec2(gl_WorkGroupID.xy) * side, end = min(corner + side, textureSize(src, 0));
    for (int y = corner.y + int(gl_LocalInvocationID.y); y < end.y; y += 8 * AT_ONCE) {
        for (int x = corner.x + int(gl_LocalInvocationID.x); x < end.x; x += 16) {
            vec4 pixels[AT_ONCE];
            [[unroll]] for (int i = 0; i < AT_ONCE; i++)
                pixels[i] = texelFetch(src, ivec2(x, min(y + 8 * i, end.y - 1)), 0);
            [[unroll]] for (int i = 0; i < AT_ONCE; i++)
                if (y + 8 * i < end.y)
                    count(pixels[i]);
        }
    }
    barrier();
    for (uint i = gl_LocalInvocationIndex; i < 4 * LEVELS; i += THREADS)
        if (counts[i] > 0)
            atomicAdd(result.counts[i], counts[i]);
}
