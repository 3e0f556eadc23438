/// The distance to the stroke of SVG path data, in pixels, negative inside. Its joins, caps and dashes are SVG's.
/// @param d            The commands, as in the `d` attribute of a `<path>`.
/// @param width        = 1 in [0, 1e9]  The stroke's full width, in pixels.
/// @param join         = round of [round, miter, bevel]  The shape of its corners.
/// @param cap          = round of [round, butt, square]  The shape of the ends of the stroke, and of each dash.
/// @param dash         = none  Alternating lengths of dashes and gaps, such as {6, 3}, or one number for both. With
///                     round caps, a dash of length 0 is a dot.
/// @param dash_offset  = 0 in [-1e9, 1e9]  How far into the dash pattern each contour starts.
/// @param miter_limit  = 4 in [1, 1e6]  A miter that would be longer than this multiple of `width` becomes a bevel.
/// @slider width 0 20
/// @slider miter_limit 1 10
/// @distance
/// @takes nothing
/// @example gpu:stroke("M14 80 34 22 54 80", 9, "miter", "butt")
///   :union(gpu:stroke("M72 80C62 0 124 0 114 80", 6, { dash = { 10, 12 } })):fill("#ffd060", "#203050")
float stroke(String d, const float width, int join, int cap, List dash, const float dash_offset, const float miter_limit);
