/// In each channel, the least value that has a share of the pixels that show at or below it, as a
/// constant like `mean`. It is exact in every format.
/// @param src    The image to measure.
/// @param share  in [0, 1]  0.5 gives the median.
/// @componentwise
/// @takes alpha
/// @range src
/// @example (photo - photo:percentile(0.1)) / (photo:percentile(0.9) - photo:percentile(0.1))
vec4 percentile(Image src, const float share);
