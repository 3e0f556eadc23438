// Both images are shifted and scaled so that the template has a mean of 0 and a variance of 1, over all three channels.
// The transforms' rounding errors are then small beside the scores, whatever the unit of the pixels.
#include "../../filter/parts/blocks.glsl"

// `mean` and `deviation` are the template's. A flat template makes everything 0.
vec3 standardize(vec3 premultiplied, vec3 mean, vec3 deviation) {
    float spread = length(deviation), scale = spread > 1e-6 * length(mean) ? 1.0 / spread : 0.0;
    return finite_or_zero(vec4((premultiplied - mean) * scale, 0)).rgb;
}
