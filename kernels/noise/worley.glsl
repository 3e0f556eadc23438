#include <cell_noise.glsl>
#include "parts/fractal.glsl"

/// Cellular noise: the distance, in cells, to the nearest of a set of random points. The result is at most 2 with
/// grid points and at most 3 with Poisson points. The nearest distance, f1, is seldom above 1.
/// @param cell        = 64 in (0, 1e9]  The size of a cell in pixels: a number or {w, h}. {w, h, d} selects solid
///                    (3D) noise, for which `z` is in pixels, and `period`, `origin` and `warp` take three numbers.
/// @param seed        = 0  Selects the random pattern.
/// @param z           = 0 in [-1e9, 1e9]  Moves each point within its cell, for animation. The motion repeats with
///                    a period of 1.
/// @param period      = {0, 0} in [0, 1e9]  The pattern repeats after this many cells. With 0 it never repeats.
/// @param origin      = {0, 0} in [-2e9, 2e9]  The index of the cell at the top left. Use it to make chunks of an
///                    endless map.
/// @param octaves     = 1 in [1, 32]  The number of layers of noise to average, each finer than the last.
/// @param lacunarity  = 2 in [1, 16]  How many times finer each octave is than the last.
/// @param gain        = 0.5 in [0, 1]  Each octave's weight, relative to the last.
/// @param fractal     = fbm of [fbm, ridged, turbulence]  What an octave with the value n contributes: n, (1 - |2n
///                    - 1|)^2 or |2n - 1| respectively.
/// @param warp        = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @param output      = f1 of [f1, f2, edge, cell]  `"f1"` is the distance to the nearest point, `"f2"` the
///                    distance to the second nearest, and `"edge"` is f2 - f1. `"cell"` is a random value in 0..1
///                    that identifies the nearest point.
/// @param metric      = euclidean of [euclidean, manhattan, chebyshev]  How distance is measured.
/// @param jitter      = 1 in [0, 1]  How far a point may stray from its cell's centre. With 0 it stays there, and
///                    with 1 it may be anywhere in the cell.
/// @param points      = grid of [grid, poisson]  `"grid"` puts one point in each cell. `"poisson"` puts in a
///                    Poisson-distributed number, 1 on average and at most 8.
/// @param position    = {0, 0, 0}  The (x, y, z) at which to evaluate solid noise, instead of the pixel's own
///                    position.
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
