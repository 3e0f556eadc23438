/// Places an image on a canvas, and cuts off what does not fit. The rest of the canvas is transparent, unless you
/// give a `color` or an `edge` mode.
/// @param src     The image to place.
/// @param size    = none in [1, 1e9]  The canvas's {width, height}. By default it is the image's size, plus
///                `margin` on every side.
/// @param anchor  = center of [top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right]
///                Where on the canvas the image goes.
/// @param margin  = {0, 0} in [-1e8, 1e8]  The image's distance from the sides that it is anchored to: a number or
///                {x, y}.
/// @param color   = none  The colour around the image.
/// @pair size  for a border, write pad { margin = 20 }
/// @componentwise
/// @moves
/// @takes edge, alpha
/// @example photo:pad { margin = 12, color = "#204060" }
vec4 pad(Image src, ivec2 size, int anchor, ivec2 margin, const vec4 color);
