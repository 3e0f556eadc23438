// Each group counts a square of TILE pixels a side in shared memory, then adds that to the result.

const uint LEVELS = 256, THREADS = 128;

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D src;
layout(binding = 1) buffer Result { uint counts[4 * LEVELS]; } result;
layout(push_constant) uniform Levels { float first, per_unit; };

shared uint counts[4 * LEVELS];

void count(uint channel, float value) {
    if (!isnan(value))
        atomicAdd(counts[channel * LEVELS + uint(clamp((value - first) * per_unit + 0.5, 0.0, float(LEVELS - 1)))], 1u);
}

void main() {
    for (uint i = gl_LocalInvocationIndex; i < 4 * LEVELS; i += THREADS)
        counts[i] = 0;
    barrier();
    ivec2 corner = ivec2(gl_WorkGroupID.xy) * TILE, end = min(corner + TILE, textureSize(src, 0));
    for (int y = corner.y + int(gl_LocalInvocationID.y); y < end.y; y += 8) {
        for (int x = corner.x + int(gl_LocalInvocationID.x); x < end.x; x += 16) {
            vec4 pixel = texelFetch(src, ivec2(x, y), 0);
            count(0, pixel.r);
            count(1, pixel.g);
            count(2, pixel.b);
            count(3, pixel.a);
        }
    }
    barrier();
    for (uint i = gl_LocalInvocationIndex; i < 4 * LEVELS; i += THREADS)
        if (counts[i] > 0)
            atomicAdd(result.counts[i], counts[i]);
}
