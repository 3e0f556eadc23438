#include <color.glsl>

/// How much of each pixel the mask covers.
/// @range [0, 1]
float inpaint_cover(vec4 mask, bool is_shape) {
    return umbra_unit(is_shape ? 0.5 - mask.r : mask.r * mask.a);
}
