/// Repeats about a point, and has no size. Shapes and layers show in every copy. Of what is opaque, and of a
/// field that is no distance, the wedge above the centre shows, as in a kaleidoscope.
/// @param src     What to repeat.
/// @param count   in [1, 1024]  How many copies there are. The cost grows with it.
/// @param center  = {0, 0} in [-2e6, 2e6]  The point that they are turned about.
/// @componentwise
/// @moves
/// @example gpu:box({ 0, -34 }, { 10, 18 }):around(12):union(gpu:circle({ 0, 0 }, 32)):place({ 64, 48 }):fill("#c0c0c0", photo)
vec4 around(Image src, int count, const vec2 center);
