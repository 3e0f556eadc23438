/// Multiplies every channel, alpha too, by a colour.
/// @param src    The image to change.
/// @param color  The colour that white becomes.
/// @example photo:tint "#ffb070"
vec4 tint(vec4 src, vec4 color) {
    return src * color;
}
