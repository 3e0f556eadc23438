/// a / b, with a's alpha. Where b is 0 the result is 0.
/// @param a  The dividend.
/// @param b  The divisor.
/// @componentwise
/// @operand b
/// @range hull(a / b, 0)
/// @example photo:divide { 1, 0.8, 0.5 }
vec4 divide(vec4 a, vec4 b) {
    return vec4(mix(a.rgb / b.rgb, vec3(0), equal(b.rgb, vec3(0))), a.a);
}
