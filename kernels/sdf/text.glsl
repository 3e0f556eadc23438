/// The distance to the outlines of shaped text, in pixels, negative inside.
/// @param text         UTF-8, of any script and direction. A newline starts a line, and a word may break at a soft
///                     hyphen, U+00AD. A tab is four spaces, and other control characters draw nothing.
/// @param font         = none  A font file, a family such as "DejaVu Serif:bold", or a list of those. Each
///                     character uses the first font that has it, and falls back to the system's fonts. By default,
///                     the system's sans-serif.
/// @param height       = 16 in (0, 1e6]  The font size: the height of an em, in pixels.
/// @param at           = {0, 0} in [-1e9, 1e9]  The position of the point that `anchor` names.
/// @param anchor       = top_left of [top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right, baseline_left, baseline, baseline_right]
///                     A point on the text's bounding box. The baseline anchors use the first line's baseline.
/// @param align        = start of [start, left, center, right]  How the lines are aligned within the box. `"start"`
///                     is left, or right in a right-to-left paragraph.
/// @param width        = none in (0, 1e9]  The width of the box, in pixels. Longer lines wrap.
/// @param line_height  = none in [0, 1000]  The distance between baselines, in ems. By default, the font's own.
/// @distance
/// @takes nothing
/// @example gpu:text { "Text", height = 52, at = { 64, 48 }, anchor = "center" }
float text(String text, Font font, const float height, const vec2 at, int anchor, int align, const float width,
    const float line_height);
