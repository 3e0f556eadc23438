/// Repeats its input around a point. The result has no size. Shapes and transparent layers appear in every copy.
/// For an opaque image, or a field that is not a distance, only the wedge above the centre is repeated, as in a
/// kaleidoscope.
/// @param src     What to repeat.
/// @param count   in [1, 1024]  The number of copies. The cost grows in proportion.
/// @param center  = {0, 0} in [-2e6, 2e6]  The point that the copies are rotated about.
/// @componentwise
/// @moves
/// @example gpu:box({ 0, -34 }, { 10, 18 }):around(12):union(gpu:circle({ 0, 0 }, 32)):place({ 64, 48 }):fill("#c0c0c0", photo)
vec4 around(Image src, int count, const vec2 center);
