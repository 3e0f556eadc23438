/// Cuts out a rectangle. It must lie within the image, unless `edge` says what is beyond. Of a value
/// with no size, it must lie within 2,000,000 pixels of the origin.
/// @param src   The image to cut from.
/// @param from  = {0, 0} in [-1e9, 1e9]  The rectangle's top left pixel.
/// @param size  = none in [1, 1e9]  Its {width, height}. Without it, all that is right of and below `from`.
/// @componentwise
/// @moves
/// @takes edge, alpha
/// @example photo:crop({ 8, 2 }, { 56, 62 })
vec4 crop(Image src, ivec2 from, ivec2 size);
