/// The logarithm of each channel. Zero and negative values are treated as 2 ^ -126, the smallest normal float.
/// @param src   The values.
/// @param base  = 2.718281828 in (0, 1e38]  The base of the logarithm. With a base of 1 the result is 0.
/// @componentwise
/// @example (photo * 9 + 1):log(10)
vec4 log_(vec4 src, float base) {
    const float LEAST = 1.17549435e-38;
    float divisor = log2(max(base, LEAST));
    return vec4(base == 1.0 || divisor == 0.0 ? vec3(0) : log2(max(src.rgb, LEAST)) / divisor, src.a);
}
