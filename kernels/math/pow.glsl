float power(float base, float exponent) {
    float size = exp2(min(exponent * log2(abs(base)), 127.999));
    bool is_whole = exponent == floor(exponent), is_odd = fract(0.5 * exponent) != 0.0;
    if (exponent == 0.0 || base == 0.0 || (base < 0.0 && !is_whole))
        return float(exponent == 0.0);
    return exponent == 2.0 ? base * base : base < 0.0 && is_odd ? -size : size;
}

/// a ^ b, with a's alpha. The result is 0 where the power is not a real number, or would divide by 0.
/// @param a  The base.
/// @param b  The exponent.
/// @componentwise
/// @operand b
/// @range a >= 0 && a <= 1 && b >= 0 ? [0, 1] : [-inf, inf]
/// @example photo:pow(2.2)
vec4 pow_(vec4 a, vec4 b) {
    return vec4(power(a.r, b.r), power(a.g, b.g), power(a.b, b.b), a.a);
}
