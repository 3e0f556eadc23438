#include <cell_noise.glsl>
#include "fractal.glsl"

/// @param cell = 64 in (0, 1e9]
/// @param seed = 0
/// @param z = 0 in [-1e9, 1e9]
/// @param period = {0, 0, 0} in [0, 1e9]
/// @param origin = {0, 0, 0} in [-2e9, 2e9]
/// @param octaves = 1 in [1, 32]
/// @param lacunarity = 2 in [1, 16]
/// @param gain = 0.5 in [0, 1]
/// @param fractal = fbm of [fbm, ridged, turbulence]
/// @param warp = {0, 0, 0} in [-2e6, 2e6]
/// @param output = f1 of [f1, f2, edge, cell]
/// @param metric = euclidean of [euclidean, manhattan, chebyshev]
/// @param jitter = 1 in [0, 1]
/// @param points = grid of [grid, poisson]
/// @param position = {0, 0, 0}
/// @variant period, octaves, jitter
/// @loops 16000
/// @constant bool HAS_POSITION = count(position)
float worley(vec3 cell, int seed, float z, ivec3 period, ivec3 origin, int octaves, int lacunarity, float gain,
             int fractal, vec3 warp, int output_, int metric, float jitter, int points, vec3 position) {
    umbra_Search search = umbra_Search(metric, clamp(jitter, 0.0, 1.0), false, vec2(0), vec2(0), 0.0, 0.0, 0u);
    vec3 place = (HAS_POSITION ? position : umbra_xyz) + warp + vec3(0, 0, z);
    umbra_Lattice first = umbra_lattice_at(place, cell, seed, period, origin);
    Octaves noise = octaves_from(first, octaves, lacunarity, gain, fractal);
    do
        add_octave(noise, umbra_worley_3d(noise.at, search, output_, points));
    while (has_more(noise, octaves));
    return noise.sum / noise.weights;
}
