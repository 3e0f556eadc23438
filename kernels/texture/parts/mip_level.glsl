// Makes one level from the means of the level before, or from the first level itself if IS_FIRST is set. It also stores
// its own means, unrounded. With CUTS, it scales alpha so that the step `cut` lands on the test's threshold.
#include "mip_values.glsl"
#include "texels.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 1, FORMAT) uniform writeonly Target level;
layout(binding = 2, rgba32f) uniform writeonly Target means;
#if CUTS
struct Test { int cut, threshold; };
layout(binding = 3) readonly buffer Tests { Test tests[]; };
#endif

// This uses integers, because floats would misplace the far end of a large odd side.
float weight_along(int at, int tap, int from, int to) {
    if (!CUBIC)
        return float(max(min((at + 1) * from, (tap + 1) * to) - max(at * from, tap * to), 0));
    float t = abs(float(2 * (tap * to - at * from) + to - from)) / float(2 * from);
    return t < 1.0 ? (1.5 * t - 2.5) * t * t + 1.0 : t < 2.0 ? ((2.5 - 0.5 * t) * t - 4.0) * t + 2.0 : 0.0;
}

// EDGE is 0 to clamp, 1 to wrap and 2 to mirror.
ivec3 inside(ivec3 at, ivec3 size) {
    ivec3 turned = (at + 16 * size) % (2 * size);
    return EDGE == 1 ? turned % size : EDGE == 2 ? min(turned, 2 * size - 1 - turned) : clamp(at, ivec3(0), size - 1);
}

void main() {
    ivec3 at = ivec3(gl_GlobalInvocationID), from = EXTENT(textureSize(src, 0)), to = EXTENT(imageSize(level));
    if (any(greaterThanEqual(at, to)))
        return;
    ivec3 border = CUBIC ? ivec3(notEqual(from, to)) * (3 * from / (2 * to) + 1) : ivec3(0);
    ivec3 first = at * from / to - border, last = ((at + 1) * from - 1) / to + border;
    vec4 sum = vec4(0), least = vec4(3e38), most = -least;
    float total = 0.0;
    for (int z = first.z; z <= last.z; z++) {
        for (int y = first.y; y <= last.y; y++) {
            float row = weight_along(at.z, z, from.z, to.z) * weight_along(at.y, y, from.y, to.y) / float(from.y * from.z);
            for (int x = first.x; x <= last.x; x++) {
                vec4 value = texel(CUBIC ? inside(ivec3(x, y, z), from) : ivec3(x, y, z));
                float weight = row * weight_along(at.x, x, from.x, to.x) / float(from.x);
                value = IS_FIRST ? to_mean(value) : value;
                sum += weight * value, total += weight, least = min(least, value), most = max(most, value);
            }
        }
    }
    vec4 mean = CUBIC ? clamp(sum / total, least, most) : sum / total, pixel = from_mean(mean);
#if CUTS
    Test test = tests[LAYOUT == 3 ? at.z : 0];
    // Rounding to 8 bits must not take a texel across the threshold.
    float passing = ceil(float(test.threshold) / 16.0) / 255.0, scaled = pixel.a * float(test.threshold) / float(test.cut);
    pixel.a = step_of(mean.a) >= test.cut ? clamp(scaled, passing, 1.0) : min(scaled, passing - 1.0 / 255.0);
#endif
    imageStore(means, PLACE(at), mean);
    imageStore(level, PLACE(at), pixel);
}
