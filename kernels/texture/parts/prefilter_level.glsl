// Karis's convolution, with the view along the normal. Each sample reads the level of `src` whose texels are as large
// as the sample's part of the lobe, so that a small sun leaves no speckles. If `src` IS_WEIGHTED, it comes from
// prefilter_weighted. If it also GLOWS, the result has at least `tiny_alpha`, which holds the light with no alpha.
/// @constant bool IS_WEIGHTED, GLOWS
/// @constant format FORMAT
#include <cube.glsl>
#include "alpha_weight.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform samplerCube src;
layout(binding = 1, FORMAT) uniform writeonly imageCube dst;
layout(push_constant) uniform Lobe { float alpha; uint samples; float tiny_alpha; };

void main() {
    const float PI = 3.14159265;
    ivec3 at = ivec3(gl_GlobalInvocationID);
    if (any(greaterThanEqual(at.xy, imageSize(dst))))
        return;
    vec3 normal = umbra_face_direction((vec2(at.xy) + 0.5) / vec2(imageSize(dst)), at.z);
    vec3 right = normalize(cross(abs(normal.y) < 0.999 ? vec3(0, 1, 0) : vec3(1, 0, 0), normal)), up = cross(normal, right);
    float side = float(textureSize(src, 0).x), texel = 4.0 * PI / (6.0 * side * side), total = 0.0;
    // Past this share of the half vectors, the light would come from below the horizon.
    float useful = 1.0 / (1.0 + alpha * alpha);
    vec4 sum = vec4(0);
    for (uint i = 0; i < samples; i++) {
        float share = useful * (float(i) + 0.5) / float(samples);
        float turn = 2.0 * PI * (float(i * 0x9e3779b9u) / 4294967296.0 - 0.5);
        float spread = 1.0 + (alpha * alpha - 1.0) * share, sine_squared = alpha * alpha * share / spread;
        float height = 1.0 - 2.0 * sine_squared, density = spread * spread / (4.0 * PI * alpha * alpha);
        vec3 light = height * normal + 2.0 * sqrt(sine_squared * (1.0 - sine_squared)) * (cos(turn) * right + sin(turn) * up);
        sum += height * textureLod(src, light, 0.5 * log2(useful / (float(samples) * density * texel)) + 0.5);
        total += height;
    }
    vec4 mean = sum / total;
    float opacity = max(mean.a, GLOWS ? tiny_alpha : 0.0);
    imageStore(dst, at, IS_WEIGHTED ? vec4(mean.rgb / alpha_weight(opacity, GLOWS), opacity) : mean);
}
