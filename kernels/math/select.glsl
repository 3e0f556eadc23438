/// a in each channel where the condition is not 0, and b elsewhere. Alpha is a's where any channel is.
/// @param condition  What chooses, such as the result of `less`.
/// @param a          The result where it holds.
/// @param b          The result where it is 0.
/// @componentwise
/// @range hull(a, b)
/// @example photo:channel "b":greater(0.7):select("navy", photo)
vec4 select(vec4 condition, vec4 a, vec4 b) {
    bvec3 holds = notEqual(condition.rgb, vec3(0));
    return mix(b, a, bvec4(holds, any(holds)));
}
