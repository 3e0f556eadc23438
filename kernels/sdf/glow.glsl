#include "parts/coverage.glsl"

/// Paints a shape and a soft falloff around it, with coverage (1 - smoothstep(0, radius, field)) ^ 2. For a drop
/// shadow, apply it to a shifted copy of the shape.
/// @param field       Distances in pixels, negative inside.
/// @param color       The colour of the glow or shadow.
/// @param radius      in [0, 1e9]  How far the glow extends beyond the shape, in pixels.
/// @param background  = clear  The colour or image to paint over.
/// @shape field
/// @paints
/// @example gpu:star({ 64, 51 }, 24):glow("#ffd060", 24, "#101830")
vec4 glow(float field, vec4 color, float radius, vec4 background) {
    return umbra_over(vec4(color.rgb, color.a * glow_coverage(field, radius)), background);
}
