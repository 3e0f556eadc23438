/// The greatest value of each channel, ignoring transparent pixels. Like `mean`, it gives a constant colour that
/// stays on the GPU.
/// @param src  The image to measure.
/// @componentwise
/// @takes alpha
/// @range src
/// @example photo / photo:blur(9):maximum()
vec4 maximum(Image src);
