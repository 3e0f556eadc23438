/// A mask that is 1 where the luma is light and 0 where it is dark or transparent, with a threshold that it finds itself.
/// @param src     The image to divide.
/// @param method  = otsu of [otsu, sauvola]  Otsu's takes the one threshold that best divides the histogram. Sauvola's
///                follows uneven light, as on a photographed page: mean * (1 + k * (2 * deviation - 1)) of a square
///                around each pixel.
/// @param radius  = 15 in [1, 1000]  Of Sauvola's square, in pixels. It should be wider than the strokes.
/// @param k       = 0.2 in [0, 1]  Sauvola's factor. With a larger one, less counts as dark.
/// @takes edge
/// @range [0, 1]
/// @mask
/// @example photo:binarize()
float binarize(Image src, int method, int radius, const float k);
