/// Scores how well a template matches at each position, by normalised cross-correlation. This is OpenCV's
/// `TM_CCOEFF_NORMED`: the score runs from -1 to 1, and ignores brightness and contrast. Pixel (x, y) of the result
/// scores the template with its top left corner at (x, y), so the result's size is that of `src`, minus the
/// template's, plus 1. The cost hardly depends on the template's size. Where `src` or the template is uniform, the
/// score is 0.
/// @param src       The image to search.
/// @param template  The image to look for. Its pixels are weighted by their alpha, so a sprite is found on any
///                  background.
/// @takes nothing
/// @range [-1, 1]
/// @example photo:match(photo:crop({ 92, 60 }, { 22, 24 })):ramp { { -0.3, "#1b0c41" }, { 0.3, "#cf4446" }, { 0.9, "#fcffa4" } }
float match(Image src, Image template_);
