/// The mean of each channel, as a constant, opaque colour that stays on the GPU. Pixels are weighted by their
/// alpha. NaN and infinities are ignored, and if no other value remains, the result is 0.
/// @param src  The image to measure.
/// @componentwise
/// @takes alpha
/// @range src
/// @example photo / photo:mean() * 0.5
vec4 mean(Image src);
