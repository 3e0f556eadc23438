/// The mean along a line through each pixel, as when the camera moves.
/// @param src     The image to blur.
/// @param offset  in [-1000, 1000]  The whole movement, in pixels. The line is centred on the pixel. An image gives
///                x in red and y in green.
/// @componentwise
/// @takes edge, filter, alpha
/// @range src
/// @example photo:motion_blur { 14, 6 }
vec4 motion_blur(Image src, vec2 offset);
