// A pixel's position among the cells. Cells are counted in integers and only the position within one is a float, so
// noise is as precise far from the origin as near it. 2D noise ignores the third axis.
#include <angle.glsl>
#include <hash.glsl>

struct umbra_Lattice {
    ivec3 cell, period;
    vec3 within;
    uint key;
};

// An axis whose period is 0 is left alone. GLSL leaves % undefined for negative numbers.
ivec3 umbra_wrapped(ivec3 cell, ivec3 period) {
    ivec3 negative = cell >> 31;
    ivec3 rest = ivec3(uvec3(cell ^ negative) % uvec3(max(period, 1))) ^ negative;
    return mix(rest + (period & negative), cell, equal(period, ivec3(0)));
}

// Like umbra_wrapped but with no division, for a cell that is at most one period out of range.
ivec3 umbra_wrapped_once(ivec3 cell, ivec3 period) {
    return cell + (period & (cell >> 31)) - mix(ivec3(0), period, greaterThanEqual(cell, period));
}

umbra_Lattice umbra_lattice_at(vec3 xy, vec3 cell, int seed, ivec3 period, ivec3 origin) {
    // An image may give a cell of 0. The least cell is a power of two, so that the products below are then exact, and
    // do not depend on whether the driver fuses them with the subtraction.
    cell = max(cell, 1.0 / 1048576.0);
    vec3 scale = 1.0 / cell, whole = clamp(floor(xy * scale), -1e8, 1e8);
    // Subtracting before scaling is exact, so chunks agree to the last bit.
    vec3 within = clamp((xy - whole * cell) * scale, 0.0, 0.99999994);
    return umbra_Lattice(umbra_wrapped(ivec3(whole) + origin, period), period, within, umbra_hash(uint(seed) + 0x68e31da4u));
}

// The position in the next octave's lattice. That lattice is shifted, or every octave of a gradient noise would be flat
// at the corners of the first octave's cells.
umbra_Lattice umbra_finer(umbra_Lattice coarse, int lacunarity) {
    vec3 place = coarse.within * float(lacunarity) + vec3(77, 181, 131) / 256.0, whole = floor(place);
    ivec3 cell = coarse.cell * lacunarity + ivec3(whole);
    // A period that would overflow is left unchanged, which still repeats. `cell` may then have overflowed, and
    // subtracting about as many periods as it holds brings it back into range.
    bvec3 stays = greaterThan(vec3(coarse.period) * float(lacunarity), vec3(1e9));
    ivec3 laps = ivec3(vec3(coarse.cell) / vec3(max(coarse.period, 1)) * float(lacunarity));
    ivec3 period = mix(coarse.period * lacunarity, coarse.period, stays);
    cell -= mix(ivec3(0), laps, stays) * period;
    return umbra_Lattice(umbra_wrapped_once(cell, period), period, place - whole, coarse.key + 0x3c6ef372u);
}

umbra_Lattice umbra_lattice_at(vec2 xy, vec2 cell, int seed, ivec2 period, ivec2 origin) {
    return umbra_lattice_at(vec3(xy, 0), vec3(cell, 1), seed, ivec3(period, 0), ivec3(origin, 0));
}

ivec2 umbra_neighbour(umbra_Lattice at, ivec2 step_) {
    return umbra_wrapped_once(at.cell + ivec3(step_, 0), at.period).xy;
}

// In three dimensions a cell's random number is the hash of the sum of these, one for each axis.
uvec3 umbra_terms(ivec3 cell, uint key) {
    uvec3 spread = uvec3(cell) * 0x9e3779b1u + key * uvec3(1, 0x85ebca77u, 0xc2b2ae3du) + uvec3(0, 1, 2);
    return uvec3(umbra_hash(spread.x), umbra_hash(spread.y), umbra_hash(spread.z));
}

uvec3 umbra_terms_along(umbra_Lattice at, int step_) {
    return umbra_terms(umbra_wrapped_once(at.cell + step_, at.period), at.key);
}

// Three numbers in [-0.5, 0.5], from one.
vec3 umbra_centred_3d(uint random) {
    return (vec3(uvec3(random, random >> 11, random >> 22) & uvec3(2047, 2047, 1023)) + 0.5) / vec3(2048, 2048, 1024) - 0.5;
}

// An odd number for a cell's column, and one for its row. Their product is the cell's first random number, so each cell
// of a block costs one multiplication. Only the product's high bits are well mixed.
uvec2 umbra_factors(ivec2 cell, uint key) {
    uvec2 spread = uvec2(cell) * uvec2(0x9e3779b1u, 0x85ebca77u) + uvec2(key, ~key);
    return ((spread ^ (spread >> 15)) | 1u) * 0x846ca68bu;
}

uvec2 umbra_factors_along(umbra_Lattice at, int step_) {
    return umbra_factors(step_ == 0 ? at.cell.xy : umbra_neighbour(at, ivec2(step_)), at.key);
}

// A cell's next random number.
uint umbra_draw(uint before) {
    return before * 0x915f77f5u;
}

// In [-0.5, 0.5].
float umbra_centred(uint random) {
    return float(int(random)) * (1.0 / 4294967296.0);
}

// The functions below animate the cells by `z`. At 0 nothing has moved, so a still image compiles none of them.

// Cosine and sine.
vec2 umbra_phase_of(float turns) {
    return umbra_heading(360.0 * (turns - floor(turns + 0.5)));
}

// An angle, in units of 2^-32 of a turn. Each corner has its own rate, up to half a turn either way as z grows by 1, so
// the picture neither loops nor pulses. The whole part of z is applied in integers, so it loses no precision.
uint umbra_spin(uint rate, float z) {
    float whole = floor(clamp(z, -1e9, 1e9));
    return rate * uint(int(whole)) + 2u * uint(int(float(int(rate)) * (0.5 * min(z - whole, 1.0))));
}

// Swings a number in [-0.5, 0.5] to and fro within that range.
float umbra_sway(float rest, uint random, vec2 phase) {
    return rest * phase.x + 2.0 * umbra_centred(random) * sqrt(max((0.5 - rest) * (0.5 + rest), 0.0)) * phase.y;
}
