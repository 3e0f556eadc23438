// A summary of each square of the image. With VISIBLE_ONLY, transparent pixels are left out.
#extension GL_EXT_control_flow_attributes : require
#include "summary.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D src;
layout(binding = 1, rgba32f) uniform writeonly image2D dst;
layout(push_constant) uniform Square { int side; };

const int AT_ONCE = 16;

void add_floats(inout Summary own, vec4 pixel, bool is_wanted, float share) {
    bvec4 counts = lessThan(floatBitsToInt(pixel) & 0x7fffffff, ivec4(is_wanted ? 0x7f800000 : 0));
    own.least = mix(own.least, min(own.least, pixel), counts);
    own.most = mix(own.most, max(own.most, pixel), counts);
    own.mean = mix(own.mean, own.mean + pixel * share, counts);
    own.count = mix(own.count, own.count + 1.0, counts);
}

// Choosing costs a GPU twice what arithmetic does. A row that comes twice does no harm to the least and the most.
void add_bytes(inout Summary own, vec4 pixel, bool is_wanted, float share) {
    float hidden = pixel.a > 0.0 ? 0.0 : LARGEST;
    own.least = min(own.least, VISIBLE_ONLY ? pixel + hidden : pixel);
    own.most = max(own.most, VISIBLE_ONLY ? pixel - hidden : pixel);
    own.mean += pixel * (is_wanted ? share : 0.0);
    own.count += float(is_wanted);
}

void main() {
    ivec2 corner = ivec2(gl_WorkGroupID.xy) * side, end = min(corner + side, textureSize(src, 0));
    float most_pixels = float(side * side / THREADS);
    Summary own = EMPTY;
    for (int y = corner.y + int(gl_LocalInvocationID.y); y < end.y; y += 8 * AT_ONCE) {
        for (int x = corner.x + int(gl_LocalInvocationID.x); x < end.x; x += 16) {
            [[unroll]] for (int i = 0; i < AT_ONCE; i++) {
                vec4 pixel = texelFetch(src, ivec2(x, min(y + 8 * i, end.y - 1)), 0);
                bool is_wanted = y + 8 * i < end.y && (!VISIBLE_ONLY || pixel.a > 0.0);
                if (HOLDS_BYTES)
                    add_bytes(own, pixel, is_wanted, 1.0 / most_pixels);
                else
                    add_floats(own, pixel, is_wanted, 1.0 / most_pixels);
            }
        }
    }
    vec4 mean = clamp(own.mean * (most_pixels / own.count), own.least, own.most);
    own.mean = mix(vec4(0), mean, greaterThan(own.count, vec4(0)));
    own = merge_group(own);
    if (gl_LocalInvocationIndex == 0) {
        ivec2 at = ivec2(gl_WorkGroupID.xy) * ivec2(4, 1);
        imageStore(dst, at, own.least);
        imageStore(dst, at + ivec2(1, 0), own.most);
        imageStore(dst, at + ivec2(2, 0), own.mean);
        imageStore(dst, at + ivec2(3, 0), own.count);
    }
}
