#include "parts/coverage.glsl"

/// Paints the inside of a shape over a background, with coverage 0.5 - field / feather.
/// @param field       Distances in pixels, negative inside.
/// @param color       = white  The colour to paint with.
/// @param background  = clear  The colour or image to paint over.
/// @param feather     = 1 in [0, 1e9]  The width of the soft edge, in pixels.
/// @shape field
/// @paints
/// @example gpu:circle({ 64, 48 }, 30):fill("#ffb000", photo)
vec4 fill(float field, vec4 color, vec4 background, float feather) {
    // Where the picture is scaled, the first pixel of the feather stays one pixel of the result.
    float width = feather + min(feather, 1.0) * (umbra_step - 1.0);
    return umbra_over(vec4(color.rgb, color.a * fill_coverage(field, width)), background);
}
