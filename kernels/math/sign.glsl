/// The sign of each channel: -1, 0 or 1.
/// @param src  The values.
/// @componentwise
/// @range [-1, 1]
/// @example (photo - 0.5):sign()
vec4 sign_(vec4 src) {
    return vec4(sign(src.rgb), src.a);
}
