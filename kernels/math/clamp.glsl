/// Keeps each channel between two values. NaN becomes `low`.
/// @param src   The values.
/// @param low   = 0  The lower limit.
/// @param high  = 1  The upper limit.
/// @componentwise
/// @range min(max(src, low), high)
/// @example photo:clamp(0.3, 0.7)
vec4 clamp_(vec4 src, vec3 low, vec3 high) {
    return vec4(min(mix(low, src.rgb, greaterThan(src.rgb, low)), high), src.a);
}
