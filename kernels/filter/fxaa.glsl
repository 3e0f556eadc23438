/// Smooths the jagged edges of a picture that was drawn without antialiasing. It follows Lottes's FXAA. The input
/// should hold display values, so apply it after `tonemap`.
/// @param src        The image to smooth.
/// @param threshold  = 0.125 in [0, 1]  The lowest contrast that counts as an edge, as a fraction of the brighter
///                   side's luma.
/// @param subpixel   = 0.5 in [0, 1]  How much specks and thin lines are softened too.
/// @componentwise
/// @takes edge, alpha
/// @range src
/// @example photo:rotate { angle = 12, filter = "nearest" }:fxaa()
vec4 fxaa(Image src, float threshold, float subpixel);
