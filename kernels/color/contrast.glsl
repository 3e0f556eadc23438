/// Moves colour away from middle grey, or towards it.
/// @param src     The image to change.
/// @param amount  = 1 in [0, 65504]  0 is flat grey, 1 changes nothing.
/// @componentwise
/// @range (src - 0.5) * amount + 0.5
/// @example photo:contrast(1.6)
vec4 contrast(vec4 src, float amount) {
    return vec4((src.rgb - 0.5) * amount + 0.5, src.a);
}
