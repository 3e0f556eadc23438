#extension GL_EXT_control_flow_attributes : require
#include <plane.glsl>
#include "parts/height.glsl"

const int DIRECTIONS = 16, STEPS = 8;

/// Ambient occlusion: the share of an even sky's light that reaches each pixel of a height map, so 1 is open. It is the
/// mean over 16 directions of the squared cosine of the horizon, which 8 samples find. Far ones count for less.
/// @param height    A field, or an image whose luma times alpha is the height.
/// @param radius    = 16 in [1, 4096]  How far it looks, in pixels.
/// @param strength  = 16 in [0, 1e9]  The height of 1.0, in pixels.
/// @reach height radius
/// @loops 160
/// @range [0, 1]
/// @example gpu:bricks { count = { 3, 6 }, gap = 6 }:smoothstep(0, -3):occlusion(8, 6)
float occlusion(Image height, float radius, float strength) {
    ivec2 at = ivec2(umbra_xy);
    float own = height_of(height, umbra_fetch(height, at)), light = 0.0;
    [[dont_unroll]] for (int turn = 0; turn != DIRECTIONS; turn++) {
        vec2 way = umbra_heading(float(turn) * 360.0 / float(DIRECTIONS));
        float slope = 0.0;
        for (int i = 1; i <= STEPS; i++) {
            float away = max(radius * float(i * i) / float(STEPS * STEPS), 1.0), faded = away / (radius + 1.0);
            vec2 offset = sign(way) * floor(away * abs(way) + 0.5);
            float rise = height_of(height, umbra_fetch(height, at + ivec2(offset))) - own;
            slope = max(slope, strength * rise * inversesqrt(dot(offset, offset)) * (1.0 - faded * faded));
        }
        light += 1.0 / (1.0 + slope * slope);
    }
    return light / float(DIRECTIONS);
}
