// The highest peaks are found by a radix select over 64-bit keys. A key is a peak's value as an ordered integer, and then
// the complement of its index in reading order, so no two are equal and the greater key is the higher peak.

const uint THREADS = 128, DIGITS = 256, KEY_BYTES = 8;

uint ordered_bits(float value) {
    uint bits = floatBitsToUint(value);
    bits = bits == 0x80000000u ? 0u : bits;
    return bits ^ (uint(int(bits) >> 31) | 0x80000000u);
}

float value_of(uvec2 key) {
    return uintBitsToFloat(key.x ^ (uint(int(~key.x) >> 31) | 0x80000000u));
}

bool is_greater(uvec2 a, uvec2 b) {
    return a.x > b.x || a.x == b.x && a.y > b.y;
}
