/// Finds the edges of an image's luma, as a field that is 1 on lines one pixel wide. An edge of any length is kept
/// if it is stronger than `high` somewhere. Strength is the magnitude that `sobel` gives, after the blur.
/// @param src    The image to search. Transparent pixels count as black.
/// @param low    = 0.05 in [0, 65504]  An edge continues for as long as it is stronger than this.
/// @param high   = 0.15 in [0, 65504]  An edge must be stronger than this in at least one pixel.
/// @param sigma  = 1 in [0, 1000]  The standard deviation of the blur that is applied first, in pixels.
/// @level low, high
/// @takes nothing
/// @range [0, 1]
/// @mask
/// @example photo:canny(0.04, 0.1)
float canny(Image src, const float low, const float high, const float sigma);
