/// Maps one range onto another along a straight line, and keeps alpha.
/// @param src    The values to map.
/// @param from   = {0, 1}  The range that they come in. An empty one makes a step.
/// @param to     = {0, 1}  The range that it becomes.
/// @param clamp  = false  Whether to stop at the ends of `to`.
/// @componentwise
/// @range clamp ? to : [-inf, inf]
/// @example photo:remap({ 0.2, 0.6 }, { 0, 1 })
vec4 remap(vec4 src, vec2 from, vec2 to, bool clamp_) {
    float width = from.y - from.x;
    vec3 t = width == 0.0 ? step(from.x, src.rgb) : (src.rgb - from.x) / width;
    return vec4(to.x + (clamp_ ? clamp(t, 0.0, 1.0) : t) * (to.y - to.x), src.a);
}
