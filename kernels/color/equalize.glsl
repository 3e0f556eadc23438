/// Equalises the histogram, so that luma is spread evenly over 0..1. The input may have any range, and its chroma
/// is kept. With `tiles` and `clip` this is CLAHE, which brings out local detail. Transparent pixels are ignored.
/// @param src    The image to change.
/// @param tiles  = 1 in [1, 64]  The number of tiles across and down, each with its own curve: a number or {x, y}.
/// @param clip   = 0 in [0, 256]  The largest factor by which contrast may grow, such as 2 or 3. 0 means no limit.
///               The limit applies to a histogram of 256 bins over 0..1. If a 16-bit image stays below 0.25, as
///               data from a 10-bit camera does, it is first scaled up to reach 1.
/// @componentwise
/// @takes nothing
/// @range [0, 1]
/// @example photo:equalize { tiles = 4, clip = 3 }
vec4 equalize(Image src, ivec2 tiles, const float clip);
