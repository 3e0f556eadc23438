// One octave of each built-in noise, at a position in cells. Each gives the same values as its kernel.
#include <cell_noise.glsl>
#include <smooth_noise.glsl>

umbra_Lattice umbra_lattice_at(vec3 place, int seed, ivec3 period) {
    return umbra_lattice_at(place, vec3(1), seed, period, ivec3(0));
}

umbra_Search umbra_plain_search() {
    return umbra_Search(UMBRA_EUCLIDEAN, 1.0, false, vec2(0), vec2(0), 0.0, 0.0, 0u);
}

#define UMBRA_NOISE(name, flat_, solid) \
    float name(vec2 place, int seed, ivec2 period) { \
        umbra_Lattice at = umbra_lattice_at(vec3(place, 0), seed, ivec3(period, 0)); \
        return flat_; \
    } \
    float name(vec3 place, int seed, ivec3 period) { \
        umbra_Lattice at = umbra_lattice_at(place, seed, period); \
        return solid; \
    } \
    float name(vec2 place, int seed) { return name(place, seed, ivec2(0)); } \
    float name(vec3 place, int seed) { return name(place, seed, ivec3(0)); }

UMBRA_NOISE(umbra_perlin, umbra_perlin_2d(at, 0.0), umbra_perlin_3d(at))
UMBRA_NOISE(umbra_simplex, umbra_simplex_2d(at, 0.0), umbra_simplex_3d(at))
UMBRA_NOISE(umbra_value_noise, umbra_value_noise_2d(at, 0.0), umbra_value_noise_3d(at))
UMBRA_NOISE(umbra_worley, umbra_worley_2d(at, umbra_plain_search(), UMBRA_F1, 0),
            umbra_worley_3d(at, umbra_plain_search(), UMBRA_F1, 0))
