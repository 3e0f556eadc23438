/// Puts many copies of a shape or a picture in the frame, at random or `at` given places. Copies of a shape give their
/// union, and those of an image or a painted shape lie over each other in order. One seed gives the same copies on every
/// device, and a higher count only adds more. With `at`, each of `angle`, `scale` and `color` is one value for all copies,
/// or a list or a buffer with an item for each. A buffer holds 32-bit floats with no gaps, and never leaves the GPU.
/// @param src    What to copy. An image is placed by its centre, and what has no size by its origin.
/// @param count  = none in [0, 1000000]  How many. With `at`, it takes the first so many places, and by default all.
/// @param seed   = 0  Picks the places, angles and scales.
/// @param angle  = none  Degrees clockwise, 0 by default. Random copies take a number, or {least, most}.
/// @param scale  = none  By default 1. Random copies take a number, or {least, most}. With `at`, 0 hides a copy.
/// @param mask   = none  Stretched over the frame, its red times its alpha is the chance that a random copy there is kept.
/// @param mode   = normal of [normal, multiply, screen, overlay, darken, lighten, color_dodge, color_burn, hard_light, soft_light, difference, exclusion, hue, saturation, color, luminosity, add]
///               How each copy blends with those before. Copies of a field, such as heights, take `"lighten"` by default.
/// @param edge   = clear of [clear, wrap]  With `"wrap"`, a random copy that leaves one side enters at the other, so
///               the result tiles. Such a copy may span at most 8 frames.
/// @param at     = none  The places: a list of {x, y}, or a list or a buffer of x and y in turn.
/// @param color  = none  Multiplies each copy that is `at` a place, and fills a shape. A buffer has four numbers for each.
///               A shape whose copies come from a buffer needs a colour, or must be painted first.
/// @lookup mask
/// @componentwise
/// @moves
/// @takes nothing
/// @example gpu:star({ 0, 0 }, 9):scatter { count = 40, angle = { 0, 72 }, scale = { 0.4, 1 } }:fill("#ffd060", "#203050")
vec4 scatter(Image src, int count, int seed, Numbers angle, Numbers scale, Image mask, int mode, int edge, Numbers at,
             Numbers color);
