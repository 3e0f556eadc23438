// Mirrors a position about the centres of the first and last pixels. Unlike edge = "mirror", this repeats neither
// pixel, so an even position stays even. The position must be outside the image by less than the image's size.
ivec2 reflect_inside(ivec2 at, ivec2 size) {
    return max(min(abs(at), 2 * size - 2 - abs(at)), 0);
}
