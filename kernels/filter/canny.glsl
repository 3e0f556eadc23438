/// Finds the edges of an image's luma, as a field that is 1 on lines one pixel wide. An edge is kept however
/// long it is, if it is stronger than `high` somewhere. Strengths are those of `sobel`, after the blur.
/// @param src    The image to search. What is transparent counts as black.
/// @param low    = 0.05 in [0, 65504]  An edge ends where it is no stronger than this.
/// @param high   = 0.15 in [0, 65504]  It starts where it is stronger than this.
/// @param sigma  = 1 in [0, 1000]  Of the blur that comes first.
/// @level low, high
/// @takes nothing
/// @range [0, 1]
/// @mask
/// @example photo:canny(0.04, 0.1)
float canny(Image src, const float low, const float high, const float sigma);
