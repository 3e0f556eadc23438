// The weights of red, green and blue in luma, in the order of the kernels' choices.
vec3 luma_shares(int matrix) {
    return matrix == 0 ? vec3(0.299, 0.587, 0.114) : matrix == 1 ? vec3(0.2126, 0.7152, 0.0722) : vec3(0.2627, 0.678, 0.0593);
}

// One 8-bit level, as a fraction of the highest code of `bits` bits.
float byte_level(int bits) {
    return float(1 << (bits - 8)) / float((1 << bits) - 1);
}

vec3 code_of_black(int range, int bits) {
    return vec3(range == 0 ? 0 : 16, 128, 128) * byte_level(bits);
}

vec3 span_of_codes(int range, int bits) {
    return range == 0 ? vec3(1) : vec3(219, 224, 224) * byte_level(bits);
}
