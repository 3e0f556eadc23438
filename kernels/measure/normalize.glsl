/// Stretches each channel to fill 0..1, and keeps alpha. Nothing is read back to the CPU. Transparent pixels, NaN
/// and infinities are ignored, and a constant channel becomes 0.
/// @param src     The image to stretch.
/// @param linked  = false  Whether to stretch red, green and blue alike, which keeps the colour balance.
/// @componentwise
/// @takes alpha
/// @range [0, 1]
/// @bounded
/// @example gpu:perlin { cell = 32, octaves = 4 }:normalize()
vec4 normalize_(Image src, bool linked);
