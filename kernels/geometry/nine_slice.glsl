/// Resizes a panel or a button. It keeps the corners as they are, stretches each side along its length, and stretches the
/// middle both ways. Where the size leaves no room for the corners, they shrink to fit.
/// @param src     The image to stretch.
/// @param border  The width of the sides, in pixels: a number, {x, y}, or {left, top, right, bottom}.
/// @param size    = none in [1, 1e9]  The result's {width, height}.
/// @componentwise
/// @takes filter, alpha
/// @range src
/// @example gpu:box({ 16, 16 }, 22, 5):fill("#ffe2b8", gpu:box({ 16, 16 }, 30, 9):fill "#c8321e"):render { size = { 32, 32 } }
///   :nine_slice(12, { 128, 96 })
vec4 nine_slice(Image src, List border, ivec2 size);
