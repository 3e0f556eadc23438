#include <smooth_noise.glsl>
#include "parts/fractal.glsl"

/// Gradient noise in 0..1 on triangles, two rows of them a cell: finer than perlin, and less square.
/// @param cell        = 64 in (0, 1e9]  The size of a cell in pixels: a number or {w, h}. With {w, h, d} the noise
///                    is solid: `z` is then in pixels, and `period`, `origin` and `warp` take three numbers.
/// @param seed        = 0  Picks the picture.
/// @param z           = 0 in [-1e9, 1e9]  Animates smoothly; 1 further on, the picture is a new one.
/// @param period      = {0, 0} in [0, 1e9]  Repeats after this many cells; 0 never repeats.
/// @param origin      = {0, 0} in [-2e9, 2e9]  The cell at the top left, for chunks of an endless map.
/// @param octaves     = 1 in [1, 32]  How many ever finer layers to average.
/// @param lacunarity  = 2 in [1, 16]  How many times finer each octave is than the last.
/// @param gain        = 0.5 in [0, 1]  Each octave's weight, relative to the last.
/// @param fractal     = fbm of [fbm, ridged, turbulence]  What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|.
/// @param warp        = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @param position    = {0, 0, 0}  Where to read solid noise, in place of the pixel's own (x, y, z).
/// @overload parts/simplex_3d.glsl if count(position) || count(cell) == 3
/// @variant z, period, octaves
/// @loops 32
/// @range [0, 1]
/// @example gpu:simplex { cell = 48 }
float simplex(vec2 cell, int seed, float z, ivec2 period, ivec2 origin, int octaves, int lacunarity, float gain,
              int fractal, vec2 warp, vec3 position) {
    umbra_Lattice first = umbra_lattice_at(umbra_xy + warp, cell, seed, period, origin);
    Octaves noise = octaves_from(first, octaves, lacunarity, gain, fractal);
    do
        add_octave(noise, umbra_simplex_2d(noise.at, z));
    while (has_more(noise, octaves));
    return noise.sum / noise.weights;
}
