/// Takes each channel from a where the condition is not 0, and from b elsewhere. Alpha comes from a if any of the
/// three colour channels does.
/// @param condition  The mask that chooses, such as the result of `less`.
/// @param a          The result where the condition is not 0.
/// @param b          The result where the condition is 0.
/// @componentwise
/// @range hull(a, b)
/// @example photo:channel "b":greater(0.7):select("navy", photo)
vec4 select(vec4 condition, vec4 a, vec4 b) {
    bvec3 holds = notEqual(condition.rgb, vec3(0));
    return mix(b, a, bvec4(holds, any(holds)));
}
