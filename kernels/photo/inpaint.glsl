/// Fills a masked area smoothly from its surroundings, and leaves every other pixel as it is. It removes dust,
/// wires and objects in front of a plain background, but it does not synthesise texture.
/// @param src   The image to repair.
/// @param mask  The area to fill: a shape, or an image of the same size as `src`. An image's first channel times
///              its alpha is the strength of the fill, from 0 for none to 1 for full replacement.
/// @lookup mask
/// @componentwise
/// @takes edge, alpha
/// @range src
/// @example photo:inpaint(gpu:circle({ 36, 25 }, 22):union(gpu:box({ 36, 51 }, { 14, 17 })))
vec4 inpaint(Image src, Image mask);
