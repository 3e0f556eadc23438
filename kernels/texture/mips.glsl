/// Copies an image, a volume or a cube map, and generates its mip levels. Each level is half the size of the one
/// before, rounded down. A texel is the mean of the area that it covers, weighted by alpha. In a chain it runs
/// immediately, and returns an image instead of a recipe.
/// @param src       The base level. If `src` is also `dst`, that image's other levels are regenerated in place.
/// @param srgb      = false  Whether the image holds sRGB colours, which are then averaged in linear light.
/// @param normal    = false  Whether the image is a normal map. Its vectors are then renormalised, and its alpha is
///                  treated as data.
/// @param coverage  = none in (0, 1)  The threshold of an alpha test. Each level's alpha is adjusted so that the
///                  same fraction of its texels passes the test.
/// @param filter    = box of [box, cubic]  Cubic is sharper than box. It reads beyond the image's sides, according
///                  to `edge`.
/// @param levels    = none in [1, 32]  The number of levels. By default, the full chain down to one texel.
/// @componentwise
/// @takes edge, alpha
/// @range normal ? [0, 1] : src
/// @example photo:mips { srgb = true }:level(2):resize({ 128, 96 }, "nearest")
vec4 mips(Image src, bool srgb, bool normal, const float coverage, int filter_, int levels);
