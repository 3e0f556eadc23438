/// Blurs among similar colours only, so edges stay sharp. It keeps alpha.
/// @param src    The image to smooth.
/// @param sigma  = 2 in [0, 100]  Of the Gaussian over distance, which ends at 3 sigma. The cost grows as its square.
/// @param range  = 0.1 in [0, 65504]  Of the Gaussian over the root mean square difference in colour.
/// @componentwise
/// @takes edge, alpha
/// @range src
/// @example photo:bilateral(3, 0.15)
vec4 bilateral(Image src, float sigma, float range);
