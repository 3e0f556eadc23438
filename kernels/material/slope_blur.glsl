/// Smears an image down the slopes of a height map. Each pixel combines samples from a path that runs uphill from
/// it. With noise as the heights, `mode = "min"` chips the edges of a mask.
/// @param src      The image to smear.
/// @param height   A field, or an image whose luma times alpha is the height. It is stretched over `src`.
/// @param amount   = 8 in [-4096, 4096]  The path's length in pixels, on slopes of at least 1 in 64 pixels. The
///                 path is shorter on gentler slopes. A negative amount smears uphill.
/// @param mode     = blur of [blur, min, max]  How the samples are combined: their mean, minimum or maximum.
/// @param samples  = 16 in [1, 256]  How many steps the path has.
/// @lookup height
/// @componentwise
/// @takes edge, filter, alpha
/// @range src
/// @example photo:slope_blur(gpu:perlin { cell = 16 }, 10)
vec4 slope_blur(Image src, Image height, float amount, int mode, int samples);
