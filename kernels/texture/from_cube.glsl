/// Converts a cube map to an equirectangular panorama.
/// @param src   The cube map.
/// @param size  = none in [1, 1e9]  The panorama's {width, height}. By default it is four faces wide and two high.
/// @componentwise
/// @takes alpha
/// @range src
/// @example gpu:checker(8, "orange", "navy"):render { size = { 32, 32 }, cube = true }:from_cube()
vec4 from_cube(Image src, ivec2 size);
