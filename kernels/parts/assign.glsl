/// A copy that converts formats, and fuses.
/// @componentwise
vec4 assign(vec4 src) {
    return src;
}
