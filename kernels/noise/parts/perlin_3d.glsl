#include <smooth_noise.glsl>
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
/// @param position = {0, 0, 0}
/// @variant period, octaves
/// @loops 32
/// @range [0, 1]
/// @constant bool HAS_POSITION = count(position)
float perlin(vec3 cell, int seed, float z, ivec3 period, ivec3 origin, int octaves, int lacunarity, float gain,
             int fractal, vec3 warp, vec3 position) {
    vec3 place = (HAS_POSITION ? position : umbra_xyz) + warp + vec3(0, 0, z);
    umbra_Lattice first = umbra_lattice_at(place, cell, seed, period, origin);
    Octaves noise = octaves_from(first, octaves, lacunarity, gain, fractal);
    do
        add_octave(noise, umbra_perlin_3d(noise.at));
    while (has_more(noise, octaves));
    return noise.sum / noise.weights;
}
