// How `scatter` stores its copies in images. An image of items has one pixel for each copy, in rows of ITEMS_A_ROW. A
// set of copies is a row of pixels, each of which has a bit for each of BITS_A_PIXEL copies.
const int ITEMS_A_ROW = 256, BITS_A_CHANNEL = 24, BITS_A_PIXEL = 4 * BITS_A_CHANNEL;

ivec2 item_position(int number) {
    return ivec2(number % ITEMS_A_ROW, number / ITEMS_A_ROW);
}

uvec4 bit_of(int number) {
    return uvec4(equal(ivec4(number / BITS_A_CHANNEL), ivec4(0, 1, 2, 3))) << number % BITS_A_CHANNEL;
}

// Clears the lowest bit, and gives its number.
int take_first_bit(inout uvec4 bits) {
    ivec4 numbers = findLSB(bits) + BITS_A_CHANNEL * ivec4(0, 1, 2, 3);
    int first = bits.x != 0 ? numbers.x : bits.y != 0 ? numbers.y : bits.z != 0 ? numbers.z : numbers.w;
    bits ^= bit_of(first);
    return first;
}
