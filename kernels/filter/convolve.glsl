/// A weighted sum of the pixels around each pixel. Alpha is filtered by the same weights scaled to
/// add up to 1, and is kept if they add up to 0. A large table, or an image of weights, goes through `fft`, so
/// its size hardly changes the cost. A pixel that is NaN or infinite then stays so, and counts as 0 for its neighbours.
/// @param src        The image to filter.
/// @param weights    Rows of numbers, or a square of them as one list, at most 601 a side. Or an image of any size: a
///                   field, or a colour's luma times its alpha. They lie over the image as written, with number
///                   floor(n / 2) + 1 of each side on the pixel.
/// @param normalize  = false  Whether to divide the weights by their sum. An image whose sum is 0 is left as it is.
/// @param bias       = 0  Added to the colour.
/// @componentwise
/// @takes edge, alpha
/// @example photo:convolve { weights = { { -2, -1, 0 }, { -1, 0, 1 }, { 0, 1, 2 } }, bias = 0.5 }
vec4 convolve(Image src, List weights, bool normalize_, float bias);
