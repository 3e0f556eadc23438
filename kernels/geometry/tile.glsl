/// Repeats its input on an endless grid, whose first cell starts at the origin. A shape or a transparent layer may
/// extend into the eight neighbouring cells, so one that is centred on the origin works too.
/// @param src     What to repeat.
/// @param cell    = none in (0, 1e9]  The grid's spacing: a number or {w, h}. By default, the size of `src`.
/// @param offset  = 0 in [-1e3, 1e3]  How far each row is shifted to the right of the row above, in cells. 0.5
///                gives a brick pattern.
/// @componentwise
/// @moves
/// @example gpu:star({ 16, 16 }, 13):tile(32, 0.5):fill("#ffd060", "#203050")
vec4 tile(Image src, const vec2 cell, const float offset);
