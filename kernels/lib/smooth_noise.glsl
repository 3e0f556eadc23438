// One octave of each smooth noise, in 0..1.
#include <corners.glsl>

float umbra_perlin_2d(umbra_Lattice at, float z) {
    uvec2 near = umbra_factors_along(at, 0), far = umbra_factors_along(at, 1);
    vec4 corners = vec4(umbra_slope(near.x * near.y, at.within.xy, z), umbra_slope(far.x * near.y, at.within.xy - vec2(1, 0), z),
                        umbra_slope(near.x * far.y, at.within.xy - vec2(0, 1), z), umbra_slope(far.x * far.y, at.within.xy - 1.0, z));
    // The blend reaches 0.75, where all four rise towards the middle.
    return 0.5 + (0.666 / UMBRA_STEEPNESS) * umbra_across_cell(corners, at.within.xy);
}

// The blend could reach 0.87, but hardly ever passes 0.75.
float umbra_perlin_3d(umbra_Lattice at) {
    return clamp(0.5 + 0.666 * umbra_across_cell(umbra_slopes_of(at, 0), umbra_slopes_of(at, 1), at.within), 0.0, 1.0);
}

// A cell has two rows of two vertices, with the second row shifted by half a step, so any whole number of cells tiles.
// `vertex` counts steps along a row, and diagonally down to the left.
float umbra_bump(umbra_Lattice at, ivec2 vertex, float z) {
    ivec2 index = ivec2((2 * vertex.x - vertex.y) >> 1, vertex.y);
    uvec2 both = umbra_factors(2 * umbra_neighbour(at, index >> 1) + (index & 1), at.key);
    vec2 offset = 2.0 * at.within.xy - vec2(float(vertex.x) - 0.5 * float(vertex.y), vertex.y);
    // 0.8 is the squared distance from a vertex to the far side of its triangle.
    float falloff = max(0.8 - dot(offset, offset), 0.0);
    falloff *= falloff;
    return falloff * falloff * umbra_slope(both.x * both.y, offset, z);
}

float umbra_simplex_2d(umbra_Lattice at, float z) {
    vec2 slanted = vec2(2.0 * at.within.x + at.within.y, 2.0 * at.within.y), rest = fract(slanted);
    ivec2 first = ivec2(slanted), second = first + (rest.x > rest.y ? ivec2(1, 0) : ivec2(0, 1));
    // The sum reaches 0.0915, midway between two vertices of a row.
    return 0.5 + (5.46 / UMBRA_STEEPNESS) * (umbra_bump(at, first, z) + umbra_bump(at, second, z) + umbra_bump(at, first + 1, z));
}

float umbra_bumps_of(umbra_Lattice at, int side) {
    vec3 way = at.within - vec3(0, 0, side);
    vec4 across = way.x - vec4(0, 1, 0, 1), down = way.y - vec4(0, 0, 1, 1);
    vec4 falloff = max(0.75 - across * across - down * down - way.z * way.z, 0.0);
    return dot(falloff * falloff * falloff * falloff, umbra_slopes_of(at, side));
}

// The vertices are the cells' corners and their middles, which are alike along each axis.
float umbra_simplex_3d(umbra_Lattice at) {
    vec3 whole = floor(at.within + 0.5);
    umbra_Lattice middles = umbra_Lattice(umbra_wrapped_once(at.cell + ivec3(whole), at.period), at.period, at.within + 0.5 - whole, ~at.key);
    float sum = umbra_bumps_of(at, 0) + umbra_bumps_of(at, 1) + umbra_bumps_of(middles, 0) + umbra_bumps_of(middles, 1);
    return clamp(0.5 + 4.5 * sum, 0.0, 1.0);
}

float umbra_corner_level(uint corner, float z) {
    uint rate = umbra_draw(corner);
    return z == 0.0 ? umbra_centred(corner) : umbra_sway(umbra_centred(corner), umbra_draw(rate), umbra_phase_of(umbra_centred(umbra_spin(rate, z))));
}

float umbra_value_noise_2d(umbra_Lattice at, float z) {
    uvec2 near = umbra_factors_along(at, 0), far = umbra_factors_along(at, 1);
    vec4 corners = vec4(umbra_corner_level(near.x * near.y, z), umbra_corner_level(far.x * near.y, z), umbra_corner_level(near.x * far.y, z),
                        umbra_corner_level(far.x * far.y, z));
    return 0.5 + umbra_across_cell(corners, at.within.xy);
}

float umbra_value_noise_3d(umbra_Lattice at) {
    return umbra_across_cell(vec4(umbra_corners_of(at, 0)), vec4(umbra_corners_of(at, 1)), at.within) * (1.0 / 4294967296.0);
}
