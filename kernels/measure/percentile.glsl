/// A percentile of each channel, ignoring transparent pixels. It is the least value such that the fraction `share`
/// of the pixels is at or below it, and is exact in every format. Like `mean`, it gives a constant colour that
/// stays on the GPU.
/// @param src    The image to measure.
/// @param share  in [0, 1]  The fraction of the pixels. 0.5 gives the median.
/// @componentwise
/// @takes alpha
/// @range src
/// @example (photo - photo:percentile(0.1)) / (photo:percentile(0.9) - photo:percentile(0.1))
vec4 percentile(Image src, const float share);
