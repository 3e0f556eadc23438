/// Draws many copies of a shape or an image, at random or at given positions. Copies of a shape give their union.
/// Copies of an image or a painted shape are blended over each other in order. A seed gives the same copies on
/// every device, and raising `count` keeps the earlier ones. With `at`, each of `angle`, `scale` and `color` is
/// either one value for all copies, or a list or buffer with an item for each copy. A buffer holds tightly packed
/// 32-bit floats, and is read on the GPU.
/// @param src    What to copy. An image is positioned by its centre, and an input with no size by its origin.
/// @param count  = none in [0, 1000000]  The number of copies. With `at`, only the first `count` positions are
///               used, and the default is all of them.
/// @param seed   = 0  Selects the random positions, angles and scales.
/// @param angle  = none  The rotation in degrees clockwise, 0 by default. For random copies, a number or a range
///               {min, max}.
/// @param scale  = none  The scale factor, 1 by default. For random copies, a number or a range {min, max}. With
///               `at`, a scale of 0 hides a copy.
/// @param mask   = none  An image that thins out random copies. It is stretched over the result, and its red times
///               its alpha is the probability that a copy at that position is kept.
/// @param mode   = normal of [normal, multiply, screen, overlay, darken, lighten, color_dodge, color_burn, hard_light, soft_light, difference, exclusion, hue, saturation, color, luminosity, add]
///               How each copy blends with the earlier ones. For copies of a field, such as heights, the default is
///               `"lighten"`.
/// @param edge   = clear of [clear, wrap]  With `"wrap"`, a random copy that leaves one side enters at the opposite
///               one, so the result tiles. The circle around a wrapped copy must be less than 8 times as wide, and
///               as high, as the result.
/// @param at     = none  The positions: a list of {x, y}, or a flat list or buffer of x, y, x, y and so on.
/// @param color  = none  With `at`, the colour that multiplies each copy of an image, or fills each copy of a
///               shape. A buffer has four numbers for each copy. If any argument is a buffer, a shape needs a
///               `color`, or must be painted first.
/// @lookup mask
/// @componentwise
/// @moves
/// @takes nothing
/// @example gpu:star({ 0, 0 }, 9):scatter { count = 40, angle = { 0, 72 }, scale = { 0.4, 1 } }:fill("#ffd060", "#203050")
vec4 scatter(Image src, int count, int seed, Numbers angle, Numbers scale, Image mask, int mode, int edge, Numbers at,
             Numbers color);
