/// A cube map of an equirectangular panorama, whose middle becomes the face +z.
/// @param src   The panorama.
/// @param size  = none in [1, 1e9]  The side of a face. Without it, a quarter of the panorama's width.
/// @componentwise
/// @takes alpha
/// @range src
/// @example photo:to_cube(96):face(4)
vec4 to_cube(Image src, ivec2 size);
