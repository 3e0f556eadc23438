/// How many pixels have each of 256 levels, as a list for each channel: r, g, b and a. A value counts
/// for its nearest level, so 8-bit values get one each. NaN is left out.
/// @param src    The image to count.
/// @param range  = {0, 1}  The values of the first and last levels.
/// @field r uint 256
/// @field g uint 256
/// @field b uint 256
/// @field a uint 256
/// @example (function()
///            local bars = {}
///            for level, count in ipairs(photo:blur(4):histogram().g) do bars[level] = { level / 2, 96 - count / 2 } end
///            bars[257], bars[258] = { 128, 96 }, { 0, 96 }
///            return gpu:polygon(bars):fill("#ffffffc0", photo)
///          end)()
Buffer histogram(Image src, const vec2 range);
