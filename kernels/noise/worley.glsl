#include <cell_noise.glsl>
#include "parts/fractal.glsl"

/// Cellular noise: the distance, in cells, to the nearest of some scattered points. It is at most
/// 2 with grid points and 3 with Poisson ones, and f1 is seldom above 1.
/// @param cell        = 64 in (0, 1e9]  The size of a cell in pixels: a number or {w, h}. With {w, h, d} the noise
///                    is solid: `z` is then in pixels, and `period`, `origin` and `warp` take three numbers.
/// @param seed        = 0  Picks the picture.
/// @param z           = 0 in [-1e9, 1e9]  Moves each point within its cell, looping every 1.
/// @param period      = {0, 0} in [0, 1e9]  Repeats after this many cells; 0 never repeats.
/// @param origin      = {0, 0} in [-2e9, 2e9]  The cell at the top left, for chunks of an endless map.
/// @param octaves     = 1 in [1, 32]  How many ever finer layers to average.
/// @param lacunarity  = 2 in [1, 16]  How many times finer each octave is than the last.
/// @param gain        = 0.5 in [0, 1]  Each octave's weight, relative to the last.
/// @param fractal     = fbm of [fbm, ridged, turbulence]  What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|.
/// @param warp        = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @param output      = f1 of [f1, f2, edge, cell]  The nearest distance, the second, f2 - f1, or a value in 0..1
///                    for each point.
/// @param metric      = euclidean of [euclidean, manhattan, chebyshev]  How distance is measured.
/// @param jitter      = 1 in [0, 1]  How much of its cell a point may be in; 0 is the middle.
/// @param points      = grid of [grid, poisson]  One point a cell, or a Poisson count of mean 1, up to 8.
/// @param position    = {0, 0, 0}  Where to read solid noise, in place of the pixel's own (x, y, z).
/// @overload parts/worley_3d.glsl if count(position) || count(cell) == 3
/// @variant z, period, octaves, jitter
/// @loops 8000
/// @example gpu:worley { cell = 24 }
float worley(vec2 cell, int seed, float z, ivec2 period, ivec2 origin, int octaves, int lacunarity, float gain,
             int fractal, vec2 warp, int output_, int metric, float jitter, int points, vec3 position) {
    umbra_Search search = umbra_Search(metric, clamp(jitter, 0.0, 1.0), z != 0.0, umbra_phase_of(z), vec2(0), 0.0, 0.0, 0u);
    umbra_Lattice first = umbra_lattice_at(umbra_xy + warp, cell, seed, period, origin);
    Octaves noise = octaves_from(first, octaves, lacunarity, gain, fractal);
    do
        add_octave(noise, umbra_worley_2d(noise.at, search, output_, points));
    while (has_more(noise, octaves));
    return noise.sum / noise.weights;
}
