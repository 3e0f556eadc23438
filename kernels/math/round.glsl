/// Rounds each channel to the nearest whole number. Halves round away from 0.
/// @param src  The values.
/// @componentwise
/// @range hull(floor(src), ceil(src))
/// @example (photo * 3):round() / 3
vec4 round_(vec4 src) {
    vec3 whole = trunc(src.rgb);
    return vec4(whole + sign(src.rgb) * step(0.5, abs(src.rgb - whole)), src.a);
}
