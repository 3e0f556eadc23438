/// Spreads an image's luma evenly over 0..1, whatever range it had, and keeps its chroma. With tiles and a clip
/// it is CLAHE, which brings out the detail of each part. Transparent pixels do not count.
/// @param src    The image to change.
/// @param tiles  = 1 in [1, 64]  How many parts get a curve of their own: a number for both sides, or {x, y}.
/// @param clip   = 0 in [0, 256]  The most that contrast may grow, such as 2 or 3, measured over 256 levels of 0..1.
///               0 sets no limit. 16-bit samples that stay below a quarter, such as a 10-bit camera's, are first stretched
///               to reach 1.
/// @componentwise
/// @takes nothing
/// @range [0, 1]
/// @example photo:equalize { tiles = 4, clip = 3 }
vec4 equalize(Image src, ivec2 tiles, const float clip);
