/// The least, greatest and mean value of each channel as stored: three lists of {r, g, b, a}. NaN and
/// infinities are left out, and a channel that has nothing else gives zeros.
/// @param src  The image to measure.
/// @field min float 4
/// @field max float 4
/// @field mean float 4
/// @example photo:channel "g":threshold(photo:measure().mean[2])
Buffer measure(Image src);
