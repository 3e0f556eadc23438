/// Converts (hue, saturation, value) to RGB.
/// @param src  An image in the form that `to_hsv` returns. The hue may be any angle, in degrees.
/// @bounded
/// @encodes srgb
/// @example (photo:to_hsv() * { 1, 1.5, 1 } + { 60, 0, 0 }):from_hsv()
vec4 from_hsv(vec4 src) {
    // How far the hue is from each primary's, in sixths of a turn.
    vec3 away = 6.0 * abs(fract((src.r - vec3(0, 120, 240)) / 360.0 + 0.5) - 0.5);
    return vec4(src.b * (1.0 - src.g * clamp(away - 1.0, 0.0, 1.0)), src.a);
}
