/// Raises colour to the power 1 / value. Negative colour and NaN count as 0.
/// @param src    The image to change.
/// @param value  = 1 in (0, 65504]  Above 1 lifts the shadows, below 1 deepens them.
/// @componentwise
/// @range src <= 1 ? [0, 1] : [0, inf]
/// @transfer custom
/// @example photo:gamma(2)
vec4 gamma(vec4 src, float value) {
    vec3 raised = pow(src.rgb, vec3(1.0 / max(value, 1e-30)));
    return vec4(mix(vec3(0), raised, greaterThan(src.rgb, vec3(0))), src.a);
}
