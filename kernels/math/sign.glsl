/// -1, 0 or 1, as each channel is below 0, at it, or above.
/// @param src  The values.
/// @componentwise
/// @range [-1, 1]
/// @example (photo - 0.5):sign()
vec4 sign_(vec4 src) {
    return vec4(sign(src.rgb), src.a);
}
