#include <color.glsl>

// The brightness that the vision kernels see. Transparent pixels count as black, so a sprite's outline is an edge.
float luma_at(Image src, ivec2 at) {
    vec4 pixel = umbra_weigh(src, umbra_fetch(src, at));
    return src.is_field ? pixel.r : umbra_luma(pixel.rgb);
}
