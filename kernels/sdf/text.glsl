/// The distance to the outlines of shaped text, in pixels, negative inside.
/// @param text         UTF-8, of any script and direction. A newline starts a line, and a word may break at a soft
///                     hyphen, U+00AD. A tab is four spaces, and other control characters draw nothing.
/// @param font         = none  A file, a family such as "DejaVu Serif:bold", or a list of those to try in turn for
///                     each character. After those come the system's fonts. Without it, the system's sans-serif.
/// @param height       = 16 in (0, 1e6]  The font's em, in pixels.
/// @param at           = {0, 0} in [-1e9, 1e9]  Where `anchor` goes.
/// @param anchor       = top_left of [top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right, baseline_left, baseline, baseline_right]
///                     A point of the box round its lines. The baseline is that of the first.
/// @param align        = start of [start, left, center, right]  Where each line lies in that box. `"start"` is left,
///                     or right in a paragraph that reads from the right.
/// @param width        = none in (0, 1e9]  The width of that box, at which lines wrap.
/// @param line_height  = none in [0, 1000]  From one baseline to the next, in ems. Without it, the font's own.
/// @distance
/// @takes nothing
/// @example gpu:text { "Text", height = 52, at = { 64, 48 }, anchor = "center" }
float text(String text, Font font, const float height, const vec2 at, int anchor, int align, const float width,
    const float line_height);
