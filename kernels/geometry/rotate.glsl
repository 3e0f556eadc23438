/// Rotates an image about its centre. Multiples of 90 degrees are exact. Unless you give a `size`, the result is
/// just large enough to hold the rotated image. The corners are transparent, unless you give an `edge` mode.
/// @param src    The image to rotate.
/// @param angle  In degrees, clockwise.
/// @componentwise
/// @moves
/// @takes edge, filter, alpha
/// @example photo:rotate(20)
vec4 rotate(Image src, const float angle);
