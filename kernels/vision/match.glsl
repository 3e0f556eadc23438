/// How well a template fits at each place, by normalised cross-correlation, as OpenCV's `TM_CCOEFF_NORMED`. The score
/// goes from -1 to 1 and ignores brightness and contrast. Pixel (x, y) of the field is for the template's top left
/// corner at (x, y), so the field is smaller than `src` by one less than the template's size. The cost hardly depends on
/// that size. Where `src` or the template is flat, the score is 0.
/// @param src       The image to search.
/// @param template  What to look for. Its pixels count as far as they are opaque, so a sprite is found on any background.
/// @takes nothing
/// @range [-1, 1]
/// @example photo:match(photo:crop({ 92, 60 }, { 22, 24 })):ramp { { -0.3, "#1b0c41" }, { 0.3, "#cf4446" }, { 0.9, "#fcffa4" } }
float match(Image src, Image template_);
