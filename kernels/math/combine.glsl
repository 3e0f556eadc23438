/// Builds a colour image from separate channels, each a field or a number.
/// @param r  Red.
/// @param g  Green.
/// @param b  Blue.
/// @param a  = 1  Alpha.
/// @range hull(hull(r, g), hull(b, a))
/// @example gpu:combine(photo:channel "b", photo:channel "r", photo:channel "g")
vec4 combine(float r, float g, float b, float a) {
    return vec4(r, g, b, a);
}
