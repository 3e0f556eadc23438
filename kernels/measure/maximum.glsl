/// The greatest value of each channel among the pixels that show, as a constant like `mean`.
/// @param src  The image to measure.
/// @componentwise
/// @takes alpha
/// @range src
/// @example photo / photo:blur(9):maximum()
vec4 maximum(Image src);
