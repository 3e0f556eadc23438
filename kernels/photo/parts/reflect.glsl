// Mirrors a position about the centres of the first and last pixels. Unlike the edge "mirror", that repeats neither, so
// an even position stays even. The position must be less than the image's size outside it.
ivec2 reflect_inside(ivec2 at, ivec2 size) {
    return max(min(abs(at), 2 * size - 2 - abs(at)), 0);
}
