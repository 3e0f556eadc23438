/// 1 in each channel where a equals b, and 0 elsewhere, with a's alpha.
/// @param a          The values.
/// @param b          What to compare them with.
/// @param tolerance  = 0 in [0, 1e38]  The largest difference that still counts as equal.
/// @componentwise
/// @operand b
/// @level b
/// @range [0, 1]
/// @mask
/// @example photo:equal(0.5, 0.2)
vec4 equal_(vec4 a, vec4 b, float tolerance) {
    // A device may be off by one ULP when it converts a stored level to a float.
    vec3 slack = 1.2e-7 * min(abs(b.rgb), 1.0);
    return vec4(max(vec3(lessThanEqual(abs(a.rgb - b.rgb), tolerance + slack)), vec3(equal(a.rgb, b.rgb))), a.a);
}
