// Converts floats to integers that sort in the same order, and back. NaN sorts after infinity.
ivec4 reorder(Image src, ivec4 bits) {
    return src.holds_bytes ? bits : bits ^ ((bits >> 31) & 0x7fffffff);
}

ivec4 key_at(Image src, ivec2 at) {
    return reorder(src, floatBitsToInt(umbra_weigh(src, umbra_fetch(src, at))));
}

vec4 pixel_of(Image src, ivec4 key) {
    return umbra_unweigh(intBitsToFloat(reorder(src, key)));
}
