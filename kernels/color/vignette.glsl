/// Darkens towards the corners.
/// @param src     The image to change.
/// @param amount  = 0.5 in [0, 1]  The fraction of brightness that is lost beyond `outer`.
/// @param inner   = 0.3 in [0, 65504]  The distance from the centre at which darkening begins. The middle of each
///                side is at 0.5.
/// @param outer   = 0.9 in [0, 65504]  The distance at which darkening is complete.
/// @gain 1
/// @example photo:vignette { amount = 0.9, outer = 0.7 }
vec4 vignette(vec4 src, float amount, float inner, float outer) {
    // smoothstep() itself is undefined where outer <= inner.
    float t = clamp((length(umbra_uv - 0.5) - inner) * (1.0 / max(outer - inner, 1e-9)), 0.0, 1.0);
    return vec4(src.rgb * (1.0 - amount * t * t * (3.0 - 2.0 * t)), src.a);
}
