/// Fills each block of pixels with its mean. Blocks start at the top left, so those at the right and bottom may be
/// smaller.
/// @param src   The image to change.
/// @param cell  = 8 in [1, 1e9]  The size of a block in pixels: a number or {w, h}.
/// @componentwise
/// @takes alpha
/// @range src
/// @example photo:pixelate(8)
vec4 pixelate(Image src, ivec2 cell);
