/// The square root of each channel. A negative value gives 0.
/// @param src  The values.
/// @componentwise
/// @range sqrt(max(src, 0))
/// @example photo:sqrt()
vec4 sqrt_(vec4 src) {
    return vec4(sqrt(max(src.rgb, 0.0)), src.a);
}
