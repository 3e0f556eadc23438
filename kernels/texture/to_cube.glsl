/// Converts an equirectangular panorama to a cube map. The panorama's centre becomes the +z face.
/// @param src   The panorama.
/// @param size  = none in [1, 1e9]  The side of a face, in pixels. By default, a quarter of the panorama's width.
/// @componentwise
/// @takes alpha
/// @range src
/// @example photo:to_cube(96):face(4)
vec4 to_cube(Image src, ivec2 size);
