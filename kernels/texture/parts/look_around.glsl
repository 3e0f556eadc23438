#include <cube.glsl>

/// Samples a panorama in the direction that is given for each pixel. It wraps horizontally, but not over the poles.
/// @lookup direction
/// @componentwise
vec4 look_around(Image src, vec4 direction) {
    vec2 xy = umbra_panorama_uv(direction.xyz) * vec2(src.size);
    return umbra_sample(src, vec2(xy.x, clamp(xy.y, 0.5, float(src.size.y) - 0.5)));
}
