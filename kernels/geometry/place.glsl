/// Moves, rotates and scales an image, a shape or a noise. The result has no size. A shape or a noise is evaluated
/// at the new position, so it stays sharp, and distances are still in pixels. An image is resampled with
/// antialiasing, and is surrounded by transparency. An input with no size can be moved by at most 2,000,000 pixels.
/// @param src     What to place.
/// @param at      = {0, 0} in [-1e9, 1e9]  The point of the result at which `pivot` lands.
/// @param angle   = 0  In degrees, clockwise.
/// @param scale   = 1 in [-1e9, 1e9]  A number or {x, y}. A negative factor mirrors. If x and y differ, a shape's
///                distances are accurate near its edge, and are estimates further away.
/// @param pivot   = {0, 0} in [-1e9, 1e9]  The point of `src` that it is scaled and rotated about.
/// @param anchor  = top_left of [top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right]
///                An alternative to `at` and `pivot`: the side or corner of the result to align an image with. For
///                an input with no size, this is where its origin goes.
/// @param margin  = {0, 0} in [-1e8, 1e8]  The distance from the sides that `anchor` names: a number or {x, y}.
/// @componentwise
/// @moves
/// @example photo:blend(photo:place { anchor = "bottom_right", margin = 8, scale = 0.35, angle = -10 })
vec4 place(Image src, const vec2 at, const float angle, const vec2 scale, const vec2 pivot, int anchor, const vec2 margin);
