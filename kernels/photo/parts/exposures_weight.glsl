#include <color.glsl>
#include "reflect.glsl"

// Where no exposure has any contrast or colour, this lets the other measures decide.
const float LEAST_MEASURE = 1e-5;

// The difference between a neighbour's grey and the pixel's own, weighted by the neighbour's alpha. The grey's weights
// are those of the paper.
float rise(Image stack, vec3 own, int x, int y) {
    vec4 pixel = umbra_fetch(stack, reflect_inside(ivec2(umbra_xy) + ivec2(x, y), stack.size));
    return umbra_unit(pixel.a) * dot(umbra_unit(pixel.rgb) - own, vec3(0.299, 0.587, 0.114));
}

/// The quality of each pixel of each exposure.
/// @param exponents  Of contrast, saturation and exposure.
/// @reach stack 1
/// @takes nothing
float exposures_weight(Image stack, vec3 exponents) {
    vec4 pixel = umbra_fetch(stack, ivec2(umbra_xy));
    vec3 own = umbra_unit(pixel.rgb), off_centre = own - 0.5;
    float contrast = abs(rise(stack, own, -1, 0) + rise(stack, own, 1, 0) + rise(stack, own, 0, -1) + rise(stack, own, 0, 1));
    float saturation = length(own - (own.r + own.g + own.b) / 3.0);
    vec2 logs = log(vec2(contrast, saturation) + LEAST_MEASURE);
    return umbra_unit(pixel.a) * exp(dot(exponents, vec3(logs, -dot(off_centre, off_centre) / (2.0 * 0.2 * 0.2))));
}
