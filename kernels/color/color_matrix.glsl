/// Makes each channel a weighted sum of red, green and blue. The weights are a matrix's three rows.
/// @param src     The image to change.
/// @param red     = {1, 0, 0}  The weights that make red.
/// @param green   = {0, 1, 0}  The weights that make green.
/// @param blue    = {0, 0, 1}  The weights that make blue.
/// @param offset  = {0, 0, 0}  Added to the three sums.
/// @example photo:color_matrix({ 0.39, 0.77, 0.19 }, { 0.35, 0.69, 0.17 }, { 0.27, 0.53, 0.13 })
vec4 color_matrix(vec4 src, vec3 red, vec3 green, vec3 blue, vec3 offset) {
    return vec4(src.rgb * mat3(red, green, blue) + offset, src.a);
}
