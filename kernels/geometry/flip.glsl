/// Flips an image horizontally, vertically or both ways.
/// @param src        The image to flip.
/// @param direction  = horizontal of [horizontal, vertical, both]  Horizontal swaps left and right.
/// @componentwise
/// @moves
/// @example photo:flip()
vec4 flip(Image src, int direction);
