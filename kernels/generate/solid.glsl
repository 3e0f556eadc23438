/// One colour everywhere.
/// @param color  The colour.
/// @example gpu:solid "#008080"
vec4 solid(vec4 color) {
    return color;
}
