/// The distance to SVG path data, in pixels, negative inside. Where contours overlap, only the edge of the whole
/// counts. `place` scales an icon to size.
/// @param d     The commands, as in the `d` attribute of a `<path>`.
/// @param rule  = nonzero of [nonzero, evenodd, none]  What is inside, as SVG's `fill-rule`. With `"none"` nothing
///              is, and open contours stay open. `stroke` draws them with joins, caps and dashes.
/// @distance
/// @takes nothing
/// @example gpu:path "M64 84C-6 38 44-10 64 30c20-40 70 8 0 54zm0-40a8 8 0 000 16 8 8 0 000-16"
float path(String d, int rule);
