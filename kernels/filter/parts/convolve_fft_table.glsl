/// A table of weights as a field.
/// @param weights  each {a, b, c, d}  As convolve_columns.glsl takes them: each column in runs of 16.
float convolve_fft_table(List weights) {
    ivec2 at = ivec2(umbra_xy);
    int runs_in_column = int(umbra_size.y) + 15 >> 4;
    return umbra_at(weights, at.x * runs_in_column + (at.y >> 4), at.y >> 2 & 3)[at.y & 3];
}
