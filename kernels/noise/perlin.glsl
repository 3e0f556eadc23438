#include <smooth_noise.glsl>
#include "parts/fractal.glsl"

/// Gradient noise in 0..1: smooth hills about a cell wide.
/// @param cell        = 64 in (0, 1e9]  The size of a cell in pixels: a number or {w, h}. {w, h, d} selects solid
///                    (3D) noise, for which `z` is in pixels, and `period`, `origin` and `warp` take three numbers.
/// @param seed        = 0  Selects the random pattern.
/// @param z           = 0 in [-1e9, 1e9]  Changes the pattern smoothly, for animation. Adding 1 gives an entirely
///                    new pattern.
/// @param period      = {0, 0} in [0, 1e9]  The pattern repeats after this many cells. With 0 it never repeats.
/// @param origin      = {0, 0} in [-2e9, 2e9]  The index of the cell at the top left. Use it to make chunks of an
///                    endless map.
/// @param octaves     = 1 in [1, 32]  The number of layers of noise to average, each finer than the last.
/// @param lacunarity  = 2 in [1, 16]  How many times finer each octave is than the last.
/// @param gain        = 0.5 in [0, 1]  Each octave's weight, relative to the last.
/// @param fractal     = fbm of [fbm, ridged, turbulence]  What an octave with the value n contributes: n, (1 - |2n
///                    - 1|)^2 or |2n - 1| respectively.
/// @param warp        = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @param position    = {0, 0, 0}  The (x, y, z) at which to evaluate solid noise, instead of the pixel's own
///                    position.
/// @overload parts/perlin_3d.glsl if count(position) || count(cell) == 3
/// @variant z, period, octaves
/// @loops 32
/// @range [0, 1]
/// @example gpu:perlin { cell = 32, octaves = 4 }
float perlin(vec2 cell, int seed, float z, ivec2 period, ivec2 origin, int octaves, int lacunarity, float gain,
             int fractal, vec2 warp, vec3 position) {
    umbra_Lattice first = umbra_lattice_at(umbra_xy + warp, cell, seed, period, origin);
    Octaves noise = octaves_from(first, octaves, lacunarity, gain, fractal);
    do
        add_octave(noise, umbra_perlin_2d(noise.at, z));
    while (has_more(noise, octaves));
    return noise.sum / noise.weights;
}
