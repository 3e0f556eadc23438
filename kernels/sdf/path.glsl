/// The distance to SVG path data, in pixels, negative inside. Where contours overlap, distances are measured to the
/// outline of the whole filled area. Use `place` to scale an icon.
/// @param d     The commands, as in the `d` attribute of a `<path>`.
/// @param rule  = nonzero of [nonzero, evenodd, none]  SVG's `fill-rule`, which decides what is inside. With
///              `"none"` nothing is inside, and open contours are not closed. To draw those with joins, caps and
///              dashes, use `stroke`.
/// @distance
/// @takes nothing
/// @example gpu:path "M64 84C-6 38 44-10 64 30c20-40 70 8 0 54zm0-40a8 8 0 000 16 8 8 0 000-16"
float path(String d, int rule);
