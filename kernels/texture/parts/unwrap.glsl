// Each pixel of a panorama is the mean of `samples` directions each way.
/// @constant format FORMAT
/// @constant bool IS_PREMULTIPLIED
#include <cube.glsl>

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0) uniform samplerCube src;
layout(binding = 1, FORMAT) uniform writeonly image2D dst;
layout(push_constant) uniform Sampling { int samples; };

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    vec4 sum = vec4(0);
    for (int i = 0; i < samples * samples; i++) {
        vec2 place = vec2(at) + (vec2(i % samples, i / samples) + 0.5) / float(samples);
        sum += textureLod(src, umbra_panorama_direction(place / vec2(imageSize(dst))), 0.0);
    }
    vec4 mean = sum / float(samples * samples);
    if (IS_PREMULTIPLIED)
        mean.rgb = mean.a > 0.0 ? mean.rgb / mean.a : vec3(0);
    if (all(lessThan(at, imageSize(dst))))
        imageStore(dst, at, mean);
}
