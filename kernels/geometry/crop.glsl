/// Cuts out a rectangle. The rectangle must lie within the image, unless you give an `edge` mode for the pixels
/// outside. If `src` has no size, the rectangle must lie within 2,000,000 pixels of the origin.
/// @param src   The image to cut from.
/// @param from  = {0, 0} in [-1e9, 1e9]  The rectangle's top left pixel.
/// @param size  = none in [1, 1e9]  The rectangle's {width, height}. By default it extends to the image's bottom
///              right corner.
/// @componentwise
/// @moves
/// @takes edge, alpha
/// @example photo:crop({ 8, 2 }, { 56, 62 })
vec4 crop(Image src, ivec2 from, ivec2 size);
