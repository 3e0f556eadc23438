#include "parts/corners.glsl"
#include "parts/fractal.glsl"

// A cell has two rows of two vertices, the second row half a step along, so any whole number of
// cells tiles. `vertex` counts steps along a row and down a slant to the left.
float bump(Lattice at, ivec2 vertex, float z) {
    ivec2 index = ivec2((2 * vertex.x - vertex.y) >> 1, vertex.y);
    uvec2 both = factors(2 * neighbour(at, index >> 1) + (index & 1), at.key);
    vec2 offset = 2.0 * at.within - vec2(float(vertex.x) - 0.5 * float(vertex.y), vertex.y);
    // 0.8 is the square of the shortest way from a vertex to the far side of its triangle.
    float falloff = max(0.8 - dot(offset, offset), 0.0);
    falloff *= falloff;
    return falloff * falloff * slope(both.x * both.y, offset, z);
}

float octave(Lattice at, float z) {
    vec2 slanted = vec2(2.0 * at.within.x + at.within.y, 2.0 * at.within.y), rest = fract(slanted);
    ivec2 first = ivec2(slanted), second = first + (rest.x > rest.y ? ivec2(1, 0) : ivec2(0, 1));
    // The sum reaches 0.0915, midway between two vertices of a row.
    return 0.5 + (5.46 / STEEPNESS) * (bump(at, first, z) + bump(at, second, z) + bump(at, first + 1, z));
}

/// Gradient noise in 0..1 on triangles, two rows of them a cell: finer than perlin, and less square.
/// @param cell        = 64 in (0, 1e9]  The size of a cell in pixels: a number or {w, h}.
/// @param seed        = 0  Picks the picture.
/// @param z           = 0 in [-1e9, 1e9]  Animates smoothly; 1 further on, the picture is a new one.
/// @param period      = {0, 0} in [0, 1e9]  Repeats after this many cells; 0 never repeats.
/// @param origin      = {0, 0} in [-2e9, 2e9]  The cell at the top left, for chunks of an endless map.
/// @param octaves     = 1 in [1, 32]  How many ever finer layers to average.
/// @param lacunarity  = 2 in [1, 16]  How many times finer each octave is than the last.
/// @param gain        = 0.5 in [0, 1]  Each octave's weight, relative to the last.
/// @param fractal     = fbm of [fbm, ridged, turbulence]  What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|.
/// @param warp        = {0, 0}  An offset in pixels, added to the position.
/// @variant z, period, octaves
/// @loops 32
/// @example gpu:simplex { cell = 48 }
float simplex(vec2 cell, int seed, float z, ivec2 period, ivec2 origin, int octaves, int lacunarity, float gain,
              int fractal, vec2 warp) {
    Lattice first = lattice_at(umbra_xy + warp, cell, seed, period, origin);
    Octaves noise = octaves_from(first, octaves, lacunarity, gain, fractal);
    do
        add_octave(noise, octave(noise.at, z));
    while (has_more(noise, octaves));
    return noise.sum / noise.weights;
}
