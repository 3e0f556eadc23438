/// The mean of each channel, as an opaque colour that is the same everywhere and never leaves the GPU.
/// Pixels count as far as they are opaque. NaN and infinities are left out, and nothing else gives 0.
/// @param src  The image to measure.
/// @componentwise
/// @takes alpha
/// @range src
/// @example photo / photo:mean() * 0.5
vec4 mean(Image src);
