/// Moves colour away from its blurred self.
/// @componentwise
vec4 sharpen_add(vec4 src, vec4 blurred, float amount) {
    return vec4(src.rgb + amount * (src.rgb - blurred.rgb), src.a);
}
