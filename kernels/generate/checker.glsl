/// A chequerboard.
/// @param cell  = 8 in (0, 1e9]  The size of a square in pixels, or {width, height}.
/// @param even  = white  The colour of the square at the top left.
/// @param odd   = black  The colour of its neighbours.
/// @param warp  = {0, 0} in [-2e6, 2e6]  An offset in pixels, added to the position.
/// @paints
/// @example gpu:checker(16, "#f4e9d8", "#35506b")
vec4 checker(vec2 cell, vec4 even, vec4 odd, vec2 warp) {
    // A GPU's division can fall just short of a whole number, so the remainder decides which square it is.
    vec2 p = umbra_xy + warp, line = round(p / cell), square = line - vec2(lessThan(p, line * cell));
    return fract(0.5 * (square.x + square.y)) == 0.0 ? even : odd;
}
