#include <color.glsl>

/// Changes the luma, and scales the channels in proportion. The offset keeps noise in black from growing into colour.
/// @componentwise
vec4 local_laplacian_apply(vec4 src, float change) {
    vec3 light = clamp(src.rgb, 0.0, 1e30) + 0.01;
    return vec4(change == 0.0 || !(src.a > 0.0) ? src.rgb : src.rgb + change * light / umbra_luma(light), src.a);
}
