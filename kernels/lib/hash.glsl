// Random numbers from integers. They are the same on every device and in every release.

// Each bit of `value` flips each bit of the result about half the time. The constants are those
// of Chris Wellons's lowbias32.
uint umbra_hash(uint value) {
    value = (value ^ (value >> 16)) * 0x7feb352du;
    value = (value ^ (value >> 15)) * 0x846ca68bu;
    return value ^ (value >> 16);
}

// Neighbouring places and seeds give unrelated results.
uint umbra_hash(ivec2 at, int seed) {
    uint key = umbra_hash(uint(seed) + 0x68e31da4u);
    return umbra_hash(umbra_hash(uint(at.x) * 0x9e3779b1u + key) ^ umbra_hash(uint(at.y) * 0x85ebca77u + ~key));
}

// In [0, 1).
float umbra_random(uint hash) {
    return float(int(hash >> 8)) * (1.0 / 16777216.0);
}

float umbra_random(ivec2 at, int seed) {
    return umbra_random(umbra_hash(at, seed));
}
