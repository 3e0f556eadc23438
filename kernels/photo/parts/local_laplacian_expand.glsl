#include "local_laplacian.glsl"

// What the coarser levels add to the result at this pixel, minus what they already hold of the curves for its luma.
// `coarse_change` holds that addition, premultiplied, and alpha.
float expand(float luma, Image coarse_change, Image coarse_dark, Image coarse_light) {
    vec2 xy = 0.5 * umbra_xy, change = umbra_sample(coarse_change, xy).xy;
    return unpremultiply(change.x - blend(luma, umbra_sample(coarse_dark, xy), umbra_sample(coarse_light, xy)), change.y);
}
