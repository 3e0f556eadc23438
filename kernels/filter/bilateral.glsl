/// Blurs among similar colours only, so edges stay sharp. It keeps alpha.
/// @param src    The image to smooth.
/// @param sigma  = 2 in [0, 100]  The standard deviation of the spatial Gaussian, in pixels. It is cut off at 3
///               sigma, and the cost grows with the square of sigma.
/// @param range  = 0.1 in [0, 65504]  The standard deviation of the Gaussian over colour difference, which is the
///               root mean square of the channels' differences.
/// @componentwise
/// @splits_light
/// @takes edge, alpha
/// @range src
/// @example photo:bilateral(3, 0.15)
vec4 bilateral(Image src, float sigma, float range);
