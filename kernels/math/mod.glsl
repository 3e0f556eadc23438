// A device's quotient may be a little off, and so a whole step off once it is rounded.
float remainder(float a, float b) {
    float size = abs(b), rest = fma(-floor(a / size), size, a);
    rest += rest < 0.0 ? size : rest >= size ? -size : 0.0;
    return !(rest > 0.0 && rest <= size) ? 0.0 : b < 0.0 ? rest - size : rest;
}

/// a % b, with b's sign as in Lua, and a's alpha. Where b is 0 the result is 0.
/// @param a  The dividend.
/// @param b  The divisor.
/// @componentwise
/// @operand b
/// @range hull(b, 0)
/// @example gpu:xy():mod(32) / 32
vec4 mod_(vec4 a, vec4 b) {
    return vec4(remainder(a.r, b.r), remainder(a.g, b.g), remainder(a.b, b.b), a.a);
}
