/// How many pixels have each of 256 levels, as a list for each channel: r, g, b and a. A value counts
/// for its nearest level, so 8-bit values get one each. NaN is left out.
/// @param src    The image to count.
/// @param range  = {0, 1}  The values of the first and last levels.
/// @field r uint 256
/// @field g uint 256
/// @field b uint 256
/// @field a uint 256
/// @example local bars = { { 128, 96 }, { 0, 96 } }
///   for level, count in ipairs(photo:histogram().g) do bars[level + 2] = { level / 2, 96 - 3 * count ^ 0.5 } end
///   return gpu:polygon(bars):fill("#40d070", "#101820")
Buffer histogram(Image src, const vec2 range);
