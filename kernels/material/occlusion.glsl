#extension GL_EXT_control_flow_attributes : require
#include <plane.glsl>
#include "parts/height.glsl"

const int DIRECTIONS = 16, STEPS = 8;

/// The ambient occlusion of a height map: the fraction of a uniform sky's light that reaches each pixel. 1 means
/// unoccluded. The result is the mean, over 16 directions, of the squared cosine of the horizon's elevation. Each
/// direction takes 8 samples, and distant samples count for less.
/// @param height    A field, or an image whose luma times alpha is the height.
/// @param radius    = 16 in [1, 4096]  How far to search for the horizon, in pixels.
/// @param strength  = 16 in [0, 1e9]  How many pixels high a height of 1 is.
/// @reach height radius
/// @loops 40
/// @range [0, 1]
/// @example gpu:bricks { count = { 3, 6 }, gap = 6 }:smoothstep(0, -3):occlusion(8, 6)
float occlusion(Image height, float radius, float strength) {
    ivec2 at = ivec2(umbra_xy);
    float own = height_of(height, umbra_fetch(height, at));
    vec4 light = vec4(0);
    // Each iteration takes four directions at right angles, which share all the work of finding an offset.
    [[dont_unroll]] for (int turn = 0; turn != DIRECTIONS / 4; turn++) {
        vec2 way = umbra_heading(float(turn) * 360.0 / float(DIRECTIONS));
        vec4 slopes = vec4(0);
        for (int i = 1; i <= STEPS; i++) {
            float away = max(radius * float(i * i) / float(STEPS * STEPS), 1.0), faded = away / (radius + 1.0);
            vec2 offset = floor(away * way + 0.5);
            ivec2 ahead = ivec2(offset), aside = ivec2(-ahead.y, ahead.x);
            vec4 heights = vec4(height_of(height, umbra_fetch(height, at + ahead)), height_of(height, umbra_fetch(height, at + aside)),
                                height_of(height, umbra_fetch(height, at - ahead)), height_of(height, umbra_fetch(height, at - aside)));
            slopes = max(slopes, (heights - own) * (strength * inversesqrt(dot(offset, offset)) * (1.0 - faded * faded)));
        }
        light += 1.0 / (1.0 + slopes * slopes);
    }
    return dot(light, vec4(1.0 / float(DIRECTIONS)));
}
