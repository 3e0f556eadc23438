/// Shifts an image to line up with another view of the same scene, by phase correlation. It finds the shift to
/// about a tenth of a pixel, even if the exposures differ, but it does not rotate or scale. Pixels from outside
/// `src` are transparent, unless you give an `edge` mode. Each layer of a stack is aligned separately.
/// @param src        The image to shift. It may be off by up to a third of its size.
/// @param reference  The view to line it up with, of the same size.
/// @lookup reference
/// @componentwise
/// @moves
/// @takes edge, filter, alpha
/// @example photo:transform({ 14.5, 9 }):brightness(1.3):align(photo)
vec4 align(Image src, Image reference);
