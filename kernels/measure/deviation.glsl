/// The standard deviation of each channel over the whole image. Like `mean`, it gives a constant colour that stays
/// on the GPU.
/// @param src  The image to measure.
/// @componentwise
/// @takes alpha
/// @range abs(src)
/// @example (photo - photo:mean()) / photo:deviation() * 0.15 + 0.5
vec4 deviation(Image src);
