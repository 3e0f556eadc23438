#include <color.glsl>

/// Premultiplies a cube map, because the device's filtering ignores alpha.
/// @param least_weight  It is added to each alpha, so that a wholly transparent area keeps its colour, as in `mips`.
vec4 prefilter_weigh(vec4 src, float least_weight) {
    float alpha = umbra_unit(src.a);
    return vec4(src.rgb * (alpha + least_weight), alpha);
}
