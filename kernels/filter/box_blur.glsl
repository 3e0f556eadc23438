/// The mean of a rectangle around each pixel.
/// @param src     The image to blur.
/// @param radius  = 1 in [0, 1000]  How many pixels the rectangle extends to each side: a number or {x, y}. A
///                fractional part is the weight of the outermost pixels.
/// @componentwise
/// @takes edge, alpha
/// @range src
/// @example photo:box_blur { 6, 0 }
vec4 box_blur(Image src, const vec2 radius);
