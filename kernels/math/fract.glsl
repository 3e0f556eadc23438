/// The fractional part of each channel: src - floor(src).
/// @param src  The values.
/// @componentwise
/// @range [0, 1]
/// @example (photo * 3):fract()
vec4 fract_(vec4 src) {
    return vec4(fract(src.rgb), src.a);
}
