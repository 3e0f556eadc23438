#include <color.glsl>

/// The luma that the curves see, and alpha.
vec2 local_laplacian_luma(vec4 src) {
    return vec2(umbra_unit(umbra_luma(src.rgb)), umbra_unit(src.a));
}
