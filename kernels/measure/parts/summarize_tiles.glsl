// A summary of each square of the image. With BY_ALPHA, pixels are weighted by their alpha. With CENTRED, the summary
// is of the squared differences from the first pixel of `centre`.
/// @constant bool HOLDS_BYTES, BY_ALPHA
/// @constant macro CENTRED
#extension GL_EXT_control_flow_attributes : require
#include "summary.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D src;
layout(binding = 1, rgba32f) uniform writeonly image2D dst;
#if CENTRED
layout(binding = 2) uniform sampler2D centre;
#endif
layout(push_constant) uniform Square { int side; };

const int AT_ONCE = 16;

void add_floats(inout Summary own, vec4 pixel, float weight, float share) {
    bvec4 counts = lessThan(floatBitsToInt(pixel) & 0x7fffffff, ivec4(weight > 0.0 ? 0x7f800000 : 0));
    own.least = mix(own.least, min(own.least, pixel), counts);
    own.most = mix(own.most, max(own.most, pixel), counts);
    own.mean = mix(own.mean, own.mean + pixel * (weight * share), counts);
    own.weight = mix(own.weight, own.weight + weight, counts);
}

// Selecting costs a GPU twice as much as arithmetic. Reading a row twice does not change the minimum or the maximum.
void add_bytes(inout Summary own, vec4 pixel, float weight, float share) {
    float hidden = pixel.a > 0.0 ? 0.0 : LARGEST;
    own.least = min(own.least, BY_ALPHA ? pixel + hidden : pixel);
    own.most = max(own.most, BY_ALPHA ? pixel - hidden : pixel);
    own.mean += pixel * (weight * share);
    own.weight += weight;
}

// Each column is summed by itself, which keeps the rounding errors of long sums small.
void add_column(inout Summary own, ivec2 top, int end, float share) {
    Summary column = Summary(own.least, own.most, vec4(0), vec4(0));
    vec4 pixels[AT_ONCE];
    [[unroll]] for (int i = 0; i < AT_ONCE; i++)
        pixels[i] = texelFetch(src, ivec2(top.x, min(top.y + 8 * i, end - 1)), 0);
    [[unroll]] for (int i = 0; i < AT_ONCE; i++) {
        vec4 pixel = pixels[i];
        float weight = top.y + 8 * i >= end ? 0.0 : !BY_ALPHA ? 1.0 : HOLDS_BYTES ? pixel.a : pixel.a > 0.0 ? min(pixel.a, 1.0) : 0.0;
#if CENTRED
        pixel -= texelFetch(centre, ivec2(0), 0);
        pixel *= pixel;
#endif
        if (HOLDS_BYTES)
            add_bytes(column, pixel, weight, share);
        else
            add_floats(column, pixel, weight, share);
    }
    own = Summary(column.least, column.most, own.mean + column.mean, own.weight + column.weight);
}

void main() {
    ivec2 corner = ivec2(gl_WorkGroupID.xy) * side, end = min(corner + side, textureSize(src, 0));
    float most_pixels = float(side * side / THREADS);
    Summary own = EMPTY;
    for (int y = corner.y + int(gl_LocalInvocationID.y); y < end.y; y += 8 * AT_ONCE)
        for (int x = corner.x + int(gl_LocalInvocationID.x); x < end.x; x += 16)
            add_column(own, ivec2(x, y), end.y, 1.0 / most_pixels);
    vec4 mean = own.mean / own.weight * most_pixels;
    mean = EXTREMES ? clamp(mean, own.least, own.most) : clamp(mean, -LARGEST, LARGEST);
    own.mean = mix(vec4(0), mean, greaterThan(own.weight, vec4(0)));
    own = merge_group(own);
    if (gl_LocalInvocationIndex == 0) {
        ivec2 at = ivec2(gl_WorkGroupID.xy) * ivec2(4, 1);
        if (EXTREMES) {
            imageStore(dst, at, own.least);
            imageStore(dst, at + ivec2(1, 0), own.most);
        }
        if (MEANS)
            imageStore(dst, at + ivec2(2, 0), own.mean);
        imageStore(dst, at + ivec2(3, 0), own.weight);
    }
}
