#include "../../filter/parts/blocks.glsl"
#include "luma.glsl"

/// The gradient as a complex number, which has no mean to remove. A Hann window fades it out over the part of the image
/// that the other one also shows, and zeros pad the rest.
/// @param shift      One pixel that holds the shift found so far.
/// @param direction  1 for the image that moves, -1 for the reference, and 0 if no shift is known yet.
/// @lookup shift
/// @takes nothing
vec2 align_window(Image src, Image shift, float direction) {
    ivec2 at = ivec2(umbra_xy);
    vec2 offset = direction == 0.0 ? vec2(0) : direction * umbra_fetch(shift, ivec2(0)).xy;
    vec2 place = clamp((umbra_xy - max(offset, 0.0)) / max(vec2(src.size) - abs(offset), 1.0), 0.0, 1.0);
    vec2 window = sin(radians(180.0) * min(place, 1.0 - place));
    vec2 gradient = vec2(luma_at(src, at + ivec2(1, 0)) - luma_at(src, at - ivec2(1, 0)),
                         luma_at(src, at + ivec2(0, 1)) - luma_at(src, at - ivec2(0, 1)));
    return finite_or_zero(vec4(window.x * window.x * window.y * window.y * gradient, 0, 0)).xy;
}
