/// Warps an image so that four points move to four others, as in straightening a photographed page. Pixels from
/// outside `src` are transparent, unless you give an `edge` mode. It is antialiased where the image shrinks.
/// @param src   The image to warp.
/// @param from  = none  Four {x, y} points in `src`: top left, top right, bottom right, bottom left. By default,
///              the corners of `src`.
/// @param to    = none  Where those points go. By default, the corners of the result.
/// @param size  = none in [1, 1e9]  The result's {width, height}. By default, the mean lengths of the opposite
///              sides of `from`. If `to` is given, the default is the size of `src`.
/// @componentwise
/// @moves
/// @takes edge, filter, alpha
/// @example photo:perspective { to = { { 24, 8 }, { 112, 20 }, { 122, 76 }, { 6, 90 } } }
vec4 perspective(Image src, List from, List to, ivec2 size);
