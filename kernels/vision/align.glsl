/// Moves an image onto another view of the same scene, by phase correlation. It finds the shift to about a tenth of a
/// pixel, even if the exposures differ, but it does not turn or scale. What it uncovers is transparent, unless `edge` says
/// otherwise. Each layer of a stack moves by itself.
/// @param src        The image to move, by up to a third of its size.
/// @param reference  The view to move it onto, of the same size.
/// @lookup reference
/// @componentwise
/// @moves
/// @takes edge, filter, alpha
/// @example photo:transform({ 14.5, 9 }):brightness(1.3):align(photo)
vec4 align(Image src, Image reference);
