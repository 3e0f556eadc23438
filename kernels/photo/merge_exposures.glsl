/// One well-exposed picture from a bracket of exposures, by the exposure fusion of Mertens, Kautz and Van Reeth. It needs
/// no exposure times and no tone mapping. Transparent pixels are left out, so a hand-held bracket can go through `align`
/// first. The result may stray a little outside 0..1.
/// @param stack       The exposures, as layers with values from 0 to 1.
/// @param contrast    = 1 in [0, 2]  How much local contrast counts, as the exponent of its weight. 0 ignores it.
/// @param saturation  = 1 in [0, 2]  The same for saturated colour.
/// @param exposure    = 1 in [0, 2]  The same for values near 0.5.
/// @flattens stack
/// @componentwise
/// @takes nothing
/// @example gpu:stack({ photo * 0.45, photo, (photo * 2.5):clamp() }):merge_exposures()
vec4 merge_exposures(Image stack, const float contrast, const float saturation, const float exposure);
