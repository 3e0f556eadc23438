// Discrete Fourier transforms of a few points in an invocation's registers. Every count and index must be a constant
// where these are called, so that the driver unrolls the loops and works out the roots.
#extension GL_EXT_control_flow_attributes : require
#include "complex.glsl"

/// @constant int POINTS = 16
vec2 points[POINTS];

// Adds `point` times the real part of exp(-2 pi i power / order), or with `part` = 1 the imaginary part. Factors of 0
// and 1 are found with integers, because a driver folds those earlier than floats.
vec2 add_product(vec2 sum, vec2 point, int power, int order, int part) {
    int quarters = (4 * power + part * order) % (4 * order);
    vec2 term = mix(root_of_unity(power, order)[part] * point, quarters == 0 ? point : -point, bvec2(quarters % order == 0));
    return mix(sum + term, sum, bvec2(quarters % (2 * order) == order));
}

vec2 times_i(vec2 point) {
    return vec2(-point.y, point.x);
}

// Transforms `count` points by the definition. Points j and count - j meet conjugate roots, and so do two such results,
// which saves three quarters of the products.
void transform_directly(int first, int stride, int count) {
    vec2 own = points[first], opposite = points[first + count / 2 * stride], sums[POINTS / 2 + 1], differences[POINTS / 2 + 1];
    [[unroll]] for (int j = 1; j < (count + 1) / 2; j++) {
        vec2 low = points[first + j * stride], high = points[first + (count - j) * stride];
        sums[j] = low + high, differences[j] = times_i(low - high);
    }
    [[unroll]] for (int k = 0; k <= count / 2; k++) {
        vec2 even = mix(own, k % 2 == 0 ? own + opposite : own - opposite, bvec2(count % 2 == 0)), odd = vec2(-0.0);
        [[unroll]] for (int j = 1; j < (count + 1) / 2; j++) {
            even = add_product(even, sums[j], j * k % count, count, 0);
            odd = add_product(odd, differences[j], j * k % count, count, 1);
        }
        points[first + k * stride] = even + odd;
        if (2 * k % count != 0)
            points[first + (count - k) * stride] = even - odd;
    }
}

// Cooley and Tukey's algorithm. It treats the points as a table, and transforms its columns and then its rows. That
// leaves the results transposed, so the last loop puts them in order.
void transform(int first, int radix) {
    int rows = radix % 4 == 0 ? 4 : radix % 5 == 0 ? 5 : radix % 3 == 0 ? 3 : 2 - radix % 2, columns = radix / rows;
    [[unroll]] for (int column = 0; column < columns; column++)
        transform_directly(first + column, columns, rows);
    [[unroll]] for (int i = 0; i < radix; i++) {
        int power = i / columns * (i % columns);
        vec2 point = points[first + i];
        points[first + i] = add_product(add_product(vec2(-0.0), point, power, radix, 0), times_i(point), power, radix, 1);
    }
    [[unroll]] for (int row = 0; row < rows; row++)
        transform_directly(first + row * columns, 1, columns);
    vec2 transposed[POINTS] = points;
    [[unroll]] for (int i = 0; i < radix; i++)
        points[first + i] = transposed[first + i % rows * columns + i / rows];
}

// Multiplies point i by a root to the power of i. Few products lead to each factor, so rounding errors stay small.
void twiddle(int first, int radix, int power, int order) {
    vec2 factors[POINTS];
    [[unroll]] for (int i = 1; i < radix; i++) {
        int part = i > 4 && i % 4 != 0 ? i % 4 : i > 4 ? i / 8 * 4 : i / 2;
        factors[i] = i == 1 || i == 4 ? root_of_unity(i * power, order) : complex_product(factors[part], factors[i - part]);
        points[first + i] = complex_product(points[first + i], factors[i]);
    }
}
