/// A wall of bricks that fills the result, and tiles. Each brick's cell includes half of the mortar around it.
/// @param count   in [1, 100000]  The number of bricks across and down: a number or {columns, rows}.
/// @param offset  = 0.5 in [-1e3, 1e3]  How far every other row is shifted, in bricks.
/// @param gap     = 4 in [0, 1e9]  The width of the mortar, in pixels.
/// @param corner  = 0 in [0, 1e9]  The radius of a brick's corners, in pixels.
/// @param output  = distance of [distance, cell, uv]  `"distance"` is the distance to the bricks, in pixels.
///                `"cell"` is a random value in 0..1 for each brick. `"uv"` is the position within the brick, as
///                (u, v, 0, 1).
/// @param seed    = 0  Selects the random values of `"cell"`.
/// @param warp    = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @takes nothing
/// @example gpu:bricks { count = { 3, 6 }, corner = 3 }:fill("#b0522d", "#d8d0c0")
float bricks(ivec2 count, const float offset, float gap, float corner, int output_, int seed, vec2 warp);
