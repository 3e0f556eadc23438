/// Counts the pixels in each of 256 bins, and gives a list for each channel: r, g, b and a. A value goes to the
/// nearest bin, so by default each 8-bit value has its own. NaN is ignored.
/// @param src    The image to count.
/// @param range  = {0, 1}  The values at the centres of the first and last bins.
/// @field r uint 256
/// @field g uint 256
/// @field b uint 256
/// @field a uint 256
/// @example local bars = { { 128, 96 }, { 0, 96 } }
///   for level, count in ipairs(photo:histogram().g) do bars[level + 2] = { level / 2, 96 - 3 * count ^ 0.5 } end
///   return gpu:polygon(bars):fill("#40d070", "#101820")
Buffer histogram(Image src, const vec2 range);
