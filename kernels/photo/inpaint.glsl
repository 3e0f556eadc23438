/// Fills what a mask covers smoothly from its surroundings, and leaves every other pixel as it is. It removes dust, wires
/// and objects in front of a plain background, but it invents no texture.
/// @param src   The image to mend.
/// @param mask  A shape, or an image of the same size whose first channel times its alpha is 1 where to fill. Where that is
///              between 0 and 1, the fill is mixed in by so much.
/// @lookup mask
/// @componentwise
/// @takes edge, alpha
/// @range src
/// @example photo:inpaint(gpu:circle({ 36, 25 }, 22):union(gpu:box({ 36, 51 }, { 14, 17 })))
vec4 inpaint(Image src, Image mask);
