/// A weighted sum of the pixels around each pixel. Alpha is filtered with the same weights, scaled to add up to 1.
/// If the weights add up to 0, alpha is kept. A large table of weights, or an image of them, is applied with an
/// FFT, so its size hardly changes the cost. In that case a NaN or infinite pixel stays as it is, and counts as 0
/// for its neighbours.
/// @param src        The image to filter.
/// @param weights    A list of rows, or a square table as one flat list, with at most 601 numbers a side. It may
///                   also be an image of any size, whose weights are a field's values, or a colour's luma times its
///                   alpha. The weights are not flipped. Along a side of n weights, number floor(n / 2) + 1,
///                   counting from 1, lies on the pixel.
/// @param normalize  = false  Whether to divide the weights by their sum. An image of weights whose sum is 0 is
///                   used unchanged.
/// @param bias       = 0  Added to the colour.
/// @componentwise
/// @splits_light bias
/// @takes edge, alpha
/// @example photo:convolve { weights = { { -2, -1, 0 }, { -1, 0, 1 }, { 0, 1, 2 } }, bias = 0.5 }
vec4 convolve(Image src, List weights, bool normalize_, float bias);
