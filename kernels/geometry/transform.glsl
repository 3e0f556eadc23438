/// Scales, rotates and then translates an image, and keeps its size. Pixels from outside `src` are transparent,
/// unless you give an `edge` mode. It is antialiased where the image shrinks, unless `filter` is `"nearest"`.
/// @param src        The image to move.
/// @param translate  = {0, 0} in [-1e9, 1e9]  The offset, in pixels. A whole number of pixels involves no
///                   resampling.
/// @param angle      = 0  In degrees, clockwise.
/// @param scale      = 1  A number or {x, y}. A negative factor mirrors.
/// @param pivot      = none in [-1e9, 1e9]  The point that the image is scaled and rotated about. By default, its
///                   centre.
/// @param matrix     = none  A 3 x 3 matrix, by columns, that is applied last. It maps (x, y, 1) to a position in
///                   the result, and may include perspective.
/// @componentwise
/// @moves
/// @takes edge, filter, alpha
/// @example photo:transform { translate = { 12, 0 }, angle = -15, scale = 0.7 }
vec4 transform(Image src, const vec2 translate, const float angle, const vec2 scale, const vec2 pivot, mat3 matrix);
