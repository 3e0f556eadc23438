// A small window as a plain sampling kernel, which the compiler fuses with the stencils around it. The weights are by
// rows, sixteen to a matrix. If they ARE_SEPARABLE, the first matrix has a row and the second a column, and neighbouring
// pixels share the sum of each row.
/// @constant int ACROSS, DOWN
/// @constant bool ARE_SEPARABLE, HAS_ZEROS, IS_COLOR

// A weight of 0 leaves out even an infinite pixel.
#define WEIGHTED(weight, value) weight * (HAS_ZEROS ? mix(value, vec4(0), bvec4(weight == 0.0)) : value)

/// It filters fields and data, and colours if no weight is below 0.
/// @param total  The sum of the weights.
/// @componentwise
/// @reach src reach
/// @takes edge, alpha
vec4 convolve_near(Image src, mat4 first, mat4 second, mat4 third, mat4 fourth, float total, int reach) {
    mat4 weights[] = {first, second, third, fourth};
    ivec2 corner = ivec2(umbra_xy) - (ivec2(ACROSS, DOWN) >> 1);
    vec4 sum = vec4(0);
    for (int y = 0; y < DOWN; y++) {
        vec4 row = vec4(0);
        for (int x = 0; x < ACROSS; x++) {
            int i = ARE_SEPARABLE ? x : y * ACROSS + x;
            float weight = weights[i >> 4][i >> 2 & 3][i & 3];
            vec4 pixel = umbra_fetch(src, corner + ivec2(x, y));
            pixel = IS_COLOR ? umbra_weigh(src, pixel) : pixel;
            row += WEIGHTED(weight, pixel);
        }
        float weight = ARE_SEPARABLE ? second[y >> 2][y & 3] : 1.0;
        sum += WEIGHTED(weight, row);
    }
    return IS_COLOR ? vec4(total * umbra_unweigh(sum / total).rgb, min(sum.a / total, 1.0)) : sum;
}
