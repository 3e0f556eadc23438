#include "fetch_complex.glsl"

/// One stage of Stockham's FFT, of any radix. It joins `radix` transforms of `span` points each.
/// @param along   (1, 0) for rows, and (0, 1) for columns.
/// @param length  Of the whole transform. A longer row or column is transformed in blocks.
/// @param before  Multiplies the real and the imaginary part of each input.
/// @param after   The same for each result.
/// @takes nothing
/// @loops 40000
vec2 fft_stage(Image src, ivec2 along, int length_, int radix, int span, vec2 before, vec2 after) {
    ivec2 at = ivec2(umbra_xy), apart = length_ / radix * along;
    int index = (at.x * along.x + at.y * along.y) % length_, order = radix * span, power = index % order;
    ivec2 first = at + (index / order * span + index % span - index) * along;
    vec2 root = root_of_unity(power, order), sum = vec2(0);
    // Horner's rule multiplies the root's rounding error, so it starts again after a few terms. A long sum has errors of
    // its own, so a large radix takes longer runs.
    int terms = radix <= 16 ? 3 : 16;
    for (int start = 0; start < radix; start += terms) {
        vec2 run = vec2(0);
        for (int i = min(start + terms, radix) - 1; i >= start; i--)
            run = complex_product(run, root) + before * fetch_complex(src, first + i * apart);
        sum += complex_product(run, root_of_unity(start * power % order, order));
    }
    return after * sum;
}
