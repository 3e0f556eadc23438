/// Smooths the stairs of a picture that was drawn without antialiasing, after Lottes's FXAA. Give it
/// display values, after `tonemap`.
/// @param src        The image to smooth.
/// @param threshold  = 0.125 in [0, 1]  The least contrast that is an edge, as a share of the brighter side.
/// @param subpixel   = 0.5 in [0, 1]  How much specks and thin lines are softened too.
/// @componentwise
/// @takes edge, alpha
/// @range src
/// @example photo:rotate { angle = 12, filter = "nearest" }:fxaa()
vec4 fxaa(Image src, float threshold, float subpixel);
