/// Multiplies colour by a factor and keeps alpha.
/// @param src     The image to change.
/// @param factor  = 1 in [0, 65504]  Below 1 darkens, above 1 brightens.
/// @range src * factor
/// @example photo:brightness(1.4)
vec4 brightness(vec4 src, float factor) {
    return vec4(src.rgb * factor, src.a);
}
