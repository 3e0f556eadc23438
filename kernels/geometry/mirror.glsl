/// Repeats across a line, and has no size. Shapes and layers show on both sides. Of what is opaque, and of a
/// field that is no distance, the left of an upright line shows.
/// @param src     What to repeat.
/// @param center  = {0, 0} in [-2e6, 2e6]  A point on the line.
/// @param angle   = 0  Of the line, in degrees clockwise from upright.
/// @componentwise
/// @moves
/// @example photo:mirror { center = { 64, 48 }, size = { 128, 96 } }
vec4 mirror(Image src, const vec2 center, const float angle);
