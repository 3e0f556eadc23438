// A percentile is found one byte of its key at a time, from the top. With HAS_BYTES, the 8-bit level is the whole key.
// Only the first CHANNELS channels are searched.
/// @constant int CHANNELS
/// @constant bool HAS_BYTES, ALPHA_IS_DATA

const uint THREADS = 128;

layout(binding = 0) buffer Search {
    uvec4 found, rank; // the key's bytes so far, and the wanted one's place among the keys that have them
    uint counts[4 * 256];
} search;

// Keys are ordered as their floats are.
uint key_of(float value) {
    uint bits = floatBitsToUint(value);
    return HAS_BYTES ? uint(value * 255.0 + 0.5) << 24 : bits ^ (uint(int(bits) >> 31) | 0x80000000u);
}

float value_of(uint key) {
    return HAS_BYTES ? float(key >> 24) / 255.0 : uintBitsToFloat(key ^ (uint(int(~key) >> 31) | 0x80000000u));
}
