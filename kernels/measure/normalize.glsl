/// Stretches each channel to fill 0..1, with no trip to the CPU, and keeps alpha. Transparent pixels,
/// NaN and infinities do not count, and a flat channel becomes 0.
/// @param src     The image to stretch.
/// @param linked  = false  Whether to stretch red, green and blue alike, which keeps the colour balance.
/// @componentwise
/// @takes alpha
/// @range [0, 1]
/// @bounded
/// @example gpu:perlin { cell = 32, octaves = 4 }:normalize()
vec4 normalize_(Image src, bool linked);
