/// Lists the connected components of a mask, in the order in which `label` numbers them. Each entry has its `area`
/// in pixels, its bounding `box` as {x, y, width, height}, and its `center` of mass.
/// @param mask          The mask. A pixel is inside if its first channel is at or above `threshold`.
/// @param connectivity  = 8 of [4, 8]  With 8, pixels that touch at a corner are joined too.
/// @param threshold     = 0.5  The lowest value that counts as inside.
/// @param limit         = 16384 in [1, 1e8]  The maximum number of regions to list. In a chain, leaving it out
///                      lists all of them.
/// @level threshold
/// @takes nothing
/// @field count uint 1
/// @field area uint 1
/// @field box uint 4
/// @field center float 2
/// @example local picture = gpu:perlin { cell = 20, size = { 128, 96 } }:threshold(0.6)
///   for _, part in ipairs(picture:regions()) do picture = gpu:circle(part.center, 2):fill("red", picture) end
///   return picture
Buffer regions(Image mask, int connectivity, const float threshold, int limit);
