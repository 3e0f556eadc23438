// Where a pixel is among the cells. Cells are counted in integers and only the place within one
// is a float, so noise is as fine far from the origin as near it.
#include <hash.glsl>

struct Lattice {
    ivec2 cell, period;
    vec2 within;
    uint key;
};

// An axis whose period is 0 is left alone. GLSL leaves % undefined for negative numbers.
ivec2 wrapped(ivec2 cell, ivec2 period) {
    ivec2 negative = cell >> 31;
    ivec2 rest = ivec2(uvec2(cell ^ negative) % uvec2(max(period, 1))) ^ negative;
    return mix(rest + (period & negative), cell, equal(period, ivec2(0)));
}

// The same with no division, for a cell that is at most one period out.
ivec2 wrapped_once(ivec2 cell, ivec2 period) {
    return cell + (period & (cell >> 31)) - mix(ivec2(0), period, greaterThanEqual(cell, period));
}

Lattice lattice_at(vec2 xy, vec2 cell, int seed, ivec2 period, ivec2 origin) {
    cell = max(cell, 1e-6);
    vec2 scale = 1.0 / cell, whole = clamp(floor(xy * scale), -1e8, 1e8);
    // Subtracting before scaling is exact, so chunks agree to the last bit.
    vec2 within = clamp((xy - whole * cell) * scale, 0.0, 0.99999994);
    return Lattice(wrapped(ivec2(whole) + origin, period), period, within, umbra_hash(uint(seed) + 0x68e31da4u));
}

// The next octave's. It is shifted, or every octave of a gradient noise would be flat at the
// corners of the first one's cells.
Lattice finer(Lattice coarse, int lacunarity) {
    vec2 place = coarse.within * float(lacunarity) + vec2(77, 181) / 256.0, whole = floor(place);
    ivec2 cell = coarse.cell * lacunarity + ivec2(whole);
    // A period that would overflow stays as it is, which repeats too. Then `cell` may have
    // overflowed, and taking off about as many periods as it holds brings it back.
    bvec2 stays = greaterThan(vec2(coarse.period) * float(lacunarity), vec2(1e9));
    ivec2 laps = ivec2(vec2(coarse.cell) / vec2(max(coarse.period, 1)) * float(lacunarity));
    ivec2 period = mix(coarse.period * lacunarity, coarse.period, stays);
    cell -= mix(ivec2(0), laps, stays) * period;
    return Lattice(wrapped_once(cell, period), period, place - whole, coarse.key + 0x3c6ef372u);
}

ivec2 neighbour(Lattice at, ivec2 step_) {
    return wrapped_once(at.cell + step_, at.period);
}

// An odd number for a cell's column, and one for its row. Their product is the cell's first random
// number, so a block of cells costs one multiplication each. Only its high bits are good.
uvec2 factors(ivec2 cell, uint key) {
    uvec2 spread = uvec2(cell) * uvec2(0x9e3779b1u, 0x85ebca77u) + uvec2(key, ~key);
    return ((spread ^ (spread >> 15)) | 1u) * 0x846ca68bu;
}

uvec2 factors_along(Lattice at, int step_) {
    return factors(step_ == 0 ? at.cell : neighbour(at, ivec2(step_)), at.key);
}

// A cell's next random number.
uint draw(uint before) {
    return before * 0x915f77f5u;
}

// In [-0.5, 0.5].
float centred(uint random) {
    return float(int(random)) * (1.0 / 4294967296.0);
}
