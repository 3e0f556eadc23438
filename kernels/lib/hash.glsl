// Random numbers from integers. They are the same on every device and in every release.

// Each bit of `value` flips each bit of the result about half the time. The constants are those
// of Chris Wellons's lowbias32.
uint umbra_hash(uint value) {
    value = (value ^ (value >> 16)) * 0x7feb352du;
    value = (value ^ (value >> 15)) * 0x846ca68bu;
    return value ^ (value >> 16);
}

// Of each axis alone, so that a block of cells needs one for each column and one for each row.
uvec2 umbra_hash_axes(ivec2 at, uint key) {
    return uvec2(umbra_hash(uint(at.x) * 0x9e3779b1u + key), umbra_hash(uint(at.y) * 0x85ebca77u + ~key));
}

// A key for umbra_hash_axes. Neighbouring seeds give unrelated keys.
uint umbra_hash_seed(int seed) {
    return umbra_hash(uint(seed) + 0x68e31da4u);
}

uint umbra_hash(ivec2 at, int seed) {
    uvec2 axes = umbra_hash_axes(at, umbra_hash_seed(seed));
    return umbra_hash(axes.x ^ axes.y);
}

// In [0, 1).
float umbra_random(uint hash) {
    return float(int(hash >> 8)) * (1.0 / 16777216.0);
}

float umbra_random(ivec2 at, int seed) {
    return umbra_random(umbra_hash(at, seed));
}
