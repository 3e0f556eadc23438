/// Puts anything anywhere, and has no size. A shape or a noise is evaluated there, so it stays sharp, and a
/// distance stays in pixels. An image is resampled and antialiased, and is transparent all round.
/// What has no size may be moved 2,000,000 pixels at most.
/// @param src     What to place.
/// @param at      = {0, 0} in [-1e9, 1e9]  Where `pivot` goes.
/// @param angle   = 0  In degrees, clockwise.
/// @param scale   = 1 in [-1e9, 1e9]  A number or {x, y}; a negative one mirrors. With an uneven one, distances
///                are right near the shape's edge, and estimates further away.
/// @param pivot   = {0, 0} in [-1e9, 1e9]  The point of `src` that it is scaled and turned about.
/// @param anchor  = top_left of [top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right]
///                In place of `at`: where in the frame an image goes, or the origin of what has no size.
/// @param margin  = {0, 0} in [-1e8, 1e8]  Its distance from the sides that it is anchored to: a number or {x, y}.
/// @componentwise
/// @moves
/// @example photo:blend(photo:place { anchor = "bottom_right", margin = 8, scale = 0.35, angle = -10 })
vec4 place(Image src, const vec2 at, const float angle, const vec2 scale, const vec2 pivot, int anchor, const vec2 margin);
