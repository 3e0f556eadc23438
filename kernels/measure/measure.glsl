/// The minimum, maximum and mean of each channel as it is stored, as three lists of {r, g, b, a}. NaN and
/// infinities are ignored, and a channel with no other values gives zeros.
/// @param src  The image to measure.
/// @field min float 4
/// @field max float 4
/// @field mean float 4
/// @example photo:channel "g":threshold(photo:measure().mean[2])
Buffer measure(Image src);
