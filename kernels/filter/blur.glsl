/// A Gaussian blur, within 2/255 of the exact one. Its cost hardly depends on sigma.
/// @param src    The image to blur.
/// @param sigma  in [0, 1000]  The standard deviation, in pixels: a number or {x, y}. 0 changes nothing. An image
///               gives each pixel its own sigma, of at most 64, from its red channel.
/// @componentwise
/// @gain 1
/// @takes edge, alpha
/// @range src
/// @example photo:blur(3)
vec4 blur(Image src, vec2 sigma);
