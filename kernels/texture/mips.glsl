/// A copy of an image, a volume or a cube map, with its smaller levels. Each is half as large, rounded down, and
/// is the mean of all that it covers, weighted by alpha. In a chain it runs at once, and gives an image.
/// @param src       The first level. If it is also `dst`, that image's other levels are made anew.
/// @param srgb      = false  Whether it holds sRGB, and so is averaged in linear light.
/// @param normal    = false  Whether it is a normal map, whose vectors stay of length 1. Its alpha is then data.
/// @param coverage  = none in (0, 1)  The threshold of an alpha test. Each level then passes it over the same share.
/// @param filter    = box of [box, cubic]  Cubic is sharper, and reads past the sides by `edge`.
/// @param levels    = none in [1, 32]  How many it has. Without it, all down to one texel.
/// @componentwise
/// @takes edge, alpha
/// @range normal ? [0, 1] : src
/// @example photo:mips { srgb = true }:level(2):resize({ 128, 96 }, "nearest")
vec4 mips(Image src, bool srgb, bool normal, const float coverage, int filter_, int levels);
