/// Makes a black and white mask, with a threshold that is chosen automatically. The mask is 1 where the luma is
/// light, and 0 where it is dark or transparent.
/// @param src     The image to threshold.
/// @param method  = otsu of [otsu, sauvola]  Otsu's method uses the single threshold that best splits the
///                histogram. Sauvola's adapts to uneven light, as on a photographed page. Its threshold is mean *
///                (1 + k * (2 * deviation - 1)), over a square window around each pixel.
/// @param radius  = 15 in [1, 1000]  The radius of Sauvola's window, in pixels. The window should be wider than the
///                strokes of the text.
/// @param k       = 0.2 in [0, 1]  Sauvola's factor. With a larger value, fewer pixels count as dark.
/// @takes edge
/// @range [0, 1]
/// @mask
/// @example photo:binarize()
float binarize(Image src, int method, int radius, const float k);
