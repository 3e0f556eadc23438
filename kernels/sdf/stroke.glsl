/// The distance to the stroke of SVG path data, in pixels, negative inside. Its joins, caps and dashes are SVG's.
/// @param d            The commands, as in the `d` attribute of a `<path>`.
/// @param width        = 1 in [0, 1e9]  The stroke's full width, in pixels.
/// @param join         = round of [round, miter, bevel]  The shape of its corners.
/// @param cap          = round of [round, butt, square]  The shape of its ends, and of each dash's.
/// @param dash         = none  The lengths of dashes and gaps in turn, such as {6, 3}, or one number for both. A dash of 0
///                     with round caps is a dot.
/// @param dash_offset  = 0 in [-1e9, 1e9]  How far into that pattern each contour starts.
/// @param miter_limit  = 4 in [1, 1e6]  A miter that would be longer than this many widths becomes a bevel.
/// @slider width 0 20
/// @slider miter_limit 1 10
/// @distance
/// @takes nothing
/// @example gpu:stroke("M14 80 34 22 54 80", 9, "miter", "butt")
///   :union(gpu:stroke("M72 80C62 0 124 0 114 80", 6, { dash = { 10, 12 } })):fill("#ffd060", "#203050")
float stroke(String d, const float width, int join, int cap, List dash, const float dash_offset, const float miter_limit);
