/// Reflects its input across a line. The result has no size. Shapes and transparent layers appear on both sides.
/// For an opaque image, or a field that is not a distance, one side is kept and reflected: the left, when the line
/// is vertical.
/// @param src     What to reflect.
/// @param center  = {0, 0} in [-2e6, 2e6]  A point on the line.
/// @param angle   = 0  The line's angle, in degrees clockwise from vertical.
/// @componentwise
/// @moves
/// @example photo:mirror { center = { 64, 48 }, size = { 128, 96 } }
vec4 mirror(Image src, const vec2 center, const float angle);
