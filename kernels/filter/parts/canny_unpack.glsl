/// @lookup words
float canny_unpack(Image words) {
    ivec2 at = ivec2(umbra_xy);
    return float(packUnorm4x8(umbra_fetch(words, ivec2(at.x, at.y >> 5))) >> (at.y & 31) & 1u);
}
