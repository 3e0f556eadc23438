/// Maps one range of values linearly onto another, and keeps alpha.
/// @param src    The values to map.
/// @param from   = {0, 1}  The input range. If its ends are equal, the result is a hard step.
/// @param to     = {0, 1}  The output range.
/// @param clamp  = false  Whether to clamp the result to `to`.
/// @componentwise
/// @range clamp ? to : [-inf, inf]
/// @example photo:remap({ 0.2, 0.6 }, { 0, 1 })
vec4 remap(vec4 src, vec2 from, vec2 to, bool clamp_) {
    float width = from.y - from.x;
    vec3 t = width == 0.0 ? step(from.x, src.rgb) : (src.rgb - from.x) / width;
    return vec4(to.x + (clamp_ ? clamp(t, 0.0, 1.0) : t) * (to.y - to.x), src.a);
}
