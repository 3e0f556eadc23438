/// Merges a bracket of exposures into one well-exposed picture. It uses the exposure fusion of Mertens, Kautz and
/// Van Reeth, which needs no exposure times and no tone mapping. Transparent pixels are ignored, so a hand-held
/// bracket can go through `align` first. The result may fall a little outside 0..1.
/// @param stack       The exposures, as layers with values from 0 to 1.
/// @param contrast    = 1 in [0, 2]  How strongly to favour pixels with local contrast. It is the exponent of that
///                    weight, so 0 ignores contrast.
/// @param saturation  = 1 in [0, 2]  The exponent of the weight that favours saturated colours.
/// @param exposure    = 1 in [0, 2]  The exponent of the weight that favours values near 0.5.
/// @flattens stack
/// @componentwise
/// @splits_light
/// @takes nothing
/// @example gpu:stack({ photo * 0.45, photo, (photo * 2.5):clamp() }):merge_exposures()
vec4 merge_exposures(Image stack, const float contrast, const float saturation, const float exposure);
