---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.around: umbra.args.SamplingPass
---@field src? umbra.Input # What to repeat.
---@field count? integer # The number of copies. The cost grows in proportion. From 1 to 1024.
---@field center? umbra.Vector # The point that the copies are rotated about. From -2e6 to 2e6. Default: {0, 0}.

---Repeats its input around a point. The result has no size. Shapes and transparent layers appear in
---every copy. For an opaque image, or a field that is not a distance, only the wedge above the
---centre is repeated, as in a kaleidoscope.
---@param src? umbra.Input|umbra.args.around # What to repeat.
---@param count? integer|umbra.args.around # The number of copies. The cost grows in proportion. From 1 to 1024.
---@param center? umbra.Vector|umbra.args.around # The point that the copies are rotated about. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.around
---@return umbra.Recipe
function Generators:around(src, count, center, named) end

---Repeats its input around a point. The result has no size. Shapes and transparent layers appear in
---every copy. For an opaque image, or a field that is not a distance, only the wedge above the
---centre is repeated, as in a kaleidoscope.
---@param count? integer|umbra.args.around # The number of copies. The cost grows in proportion. From 1 to 1024.
---@param center? umbra.Vector|umbra.args.around # The point that the copies are rotated about. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.around
---@return umbra.Recipe
function Filters:around(count, center, named) end

---@class umbra.args.crop: umbra.args.SamplingPass
---@field src? umbra.Input # The image to cut from.
---@field from? umbra.Vector # The rectangle's top left pixel. From -1e9 to 1e9. Default: {0, 0}.
---@field size? umbra.Vector # The rectangle's {width, height}. By default it extends to the image's bottom right corner. From 1 to 1e9.

---Cuts out a rectangle. The rectangle must lie within the image, unless you give an `edge` mode for
---the pixels outside. If `src` has no size, the rectangle must lie within 2,000,000 pixels of the
---origin.
---@param src? umbra.Input|umbra.args.crop # The image to cut from.
---@param from? umbra.Vector|umbra.args.crop # The rectangle's top left pixel. From -1e9 to 1e9. Default: {0, 0}.
---@param size? umbra.Vector|umbra.args.crop # The rectangle's {width, height}. By default it extends to the image's bottom right corner. From 1 to 1e9.
---@param named? umbra.args.crop
---@return umbra.Recipe
function Generators:crop(src, from, size, named) end

---Cuts out a rectangle. The rectangle must lie within the image, unless you give an `edge` mode for
---the pixels outside. If `src` has no size, the rectangle must lie within 2,000,000 pixels of the
---origin.
---@param from? umbra.Vector|umbra.args.crop # The rectangle's top left pixel. From -1e9 to 1e9. Default: {0, 0}.
---@param size? umbra.Vector|umbra.args.crop # The rectangle's {width, height}. By default it extends to the image's bottom right corner. From 1 to 1e9.
---@param named? umbra.args.crop
---@return umbra.Recipe
function Filters:crop(from, size, named) end

---@class umbra.args.flip: umbra.args.SamplingPass
---@field src? umbra.Input # The image to flip.
---@field direction? "horizontal"|"vertical"|"both" # Horizontal swaps left and right. Default: "horizontal".

---Flips an image horizontally, vertically or both ways.
---@param src? umbra.Input|umbra.args.flip # The image to flip.
---@param direction? "horizontal"|"vertical"|"both"|umbra.args.flip # Horizontal swaps left and right. Default: "horizontal".
---@param named? umbra.args.flip
---@return umbra.Recipe
function Generators:flip(src, direction, named) end

---Flips an image horizontally, vertically or both ways.
---@param direction? "horizontal"|"vertical"|"both"|umbra.args.flip # Horizontal swaps left and right. Default: "horizontal".
---@param named? umbra.args.flip
---@return umbra.Recipe
function Filters:flip(direction, named) end

---@class umbra.args.mirror: umbra.args.SamplingPass
---@field src? umbra.Input # What to reflect.
---@field center? umbra.Vector # A point on the line. From -2e6 to 2e6. Default: {0, 0}.
---@field angle? number # The line's angle, in degrees clockwise from vertical. Default: 0.

---Reflects its input across a line. The result has no size. Shapes and transparent layers appear on
---both sides. For an opaque image, or a field that is not a distance, one side is kept and
---reflected: the left, when the line is vertical.
---@param src? umbra.Input|umbra.args.mirror # What to reflect.
---@param center? umbra.Vector|umbra.args.mirror # A point on the line. From -2e6 to 2e6. Default: {0, 0}.
---@param angle? number|umbra.args.mirror # The line's angle, in degrees clockwise from vertical. Default: 0.
---@param named? umbra.args.mirror
---@return umbra.Recipe
function Generators:mirror(src, center, angle, named) end

---Reflects its input across a line. The result has no size. Shapes and transparent layers appear on
---both sides. For an opaque image, or a field that is not a distance, one side is kept and
---reflected: the left, when the line is vertical.
---@param center? umbra.Vector|umbra.args.mirror # A point on the line. From -2e6 to 2e6. Default: {0, 0}.
---@param angle? number|umbra.args.mirror # The line's angle, in degrees clockwise from vertical. Default: 0.
---@param named? umbra.args.mirror
---@return umbra.Recipe
function Filters:mirror(center, angle, named) end

---@class umbra.args.montage: umbra.args.SamplingPass
---@field images? any # A list of images and recipes.
---@field columns? integer # The number of images in a row. By default the grid is about square. From 1 to 100000.
---@field gap? umbra.Vector # The space between cells, in pixels: a number or {x, y}. From 0 to 100000. Default: 0.
---@field background? umbra.Color # The colour around and behind the images. Default: "#00000000".
---@field cell? umbra.Vector # The {width, height} of a cell. Larger images shrink to fit it. By default it is the greatest width and the greatest height among the images. From 1 to 100000.

---Lays images out on a grid, in reading order, each in the middle of its cell.
---@param images? any|umbra.args.montage # A list of images and recipes.
---@param columns? integer|umbra.args.montage # The number of images in a row. By default the grid is about square. From 1 to 100000.
---@param gap? umbra.Vector|umbra.args.montage # The space between cells, in pixels: a number or {x, y}. From 0 to 100000. Default: 0.
---@param background? umbra.Color|umbra.args.montage # The colour around and behind the images. Default: "#00000000".
---@param cell? umbra.Vector|umbra.args.montage # The {width, height} of a cell. Larger images shrink to fit it. By default it is the greatest width and the greatest height among the images. From 1 to 100000.
---@param named? umbra.args.montage
---@return umbra.Recipe
function Generators:montage(images, columns, gap, background, cell, named) end

---@class umbra.args.nine_slice: umbra.args.SamplingPass
---@field src? umbra.Input # The image to stretch.
---@field border? any # The width of the sides, in pixels: a number, {x, y}, or {left, top, right, bottom}.
---@field size? umbra.Vector # The result's {width, height}. From 1 to 1e9.

---Resizes a panel or a button. It keeps the corners as they are, stretches each side along its
---length, and stretches the middle both ways. Where the size leaves no room for the corners, they
---shrink to fit.
---@param src? umbra.Input|umbra.args.nine_slice # The image to stretch.
---@param border? any|umbra.args.nine_slice # The width of the sides, in pixels: a number, {x, y}, or {left, top, right, bottom}.
---@param size? umbra.Vector|umbra.args.nine_slice # The result's {width, height}. From 1 to 1e9.
---@param named? umbra.args.nine_slice
---@return umbra.Recipe
function Generators:nine_slice(src, border, size, named) end

---Resizes a panel or a button. It keeps the corners as they are, stretches each side along its
---length, and stretches the middle both ways. Where the size leaves no room for the corners, they
---shrink to fit.
---@param border? any|umbra.args.nine_slice # The width of the sides, in pixels: a number, {x, y}, or {left, top, right, bottom}.
---@param size? umbra.Vector|umbra.args.nine_slice # The result's {width, height}. From 1 to 1e9.
---@param named? umbra.args.nine_slice
---@return umbra.Recipe
function Filters:nine_slice(border, size, named) end

---@class umbra.args.pad: umbra.args.SamplingPass
---@field src? umbra.Input # The image to place.
---@field size? umbra.Vector # The canvas's {width, height}. By default it is the image's size, plus `margin` on every side. From 1 to 1e9.
---@field anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right" # Where on the canvas the image goes. Default: "center".
---@field margin? umbra.Vector # The image's distance from the sides that it is anchored to: a number or {x, y}. From -1e8 to 1e8. Default: {0, 0}.
---@field color? umbra.Color # The colour around the image.

---Places an image on a canvas, and cuts off what does not fit. The rest of the canvas is
---transparent, unless you give a `color` or an `edge` mode.
---@param src? umbra.Input|umbra.args.pad # The image to place.
---@param size? umbra.Vector|umbra.args.pad # The canvas's {width, height}. By default it is the image's size, plus `margin` on every side. From 1 to 1e9.
---@param anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"|umbra.args.pad # Where on the canvas the image goes. Default: "center".
---@param margin? umbra.Vector|umbra.args.pad # The image's distance from the sides that it is anchored to: a number or {x, y}. From -1e8 to 1e8. Default: {0, 0}.
---@param color? umbra.Color|umbra.args.pad # The colour around the image.
---@param named? umbra.args.pad
---@return umbra.Recipe
function Generators:pad(src, size, anchor, margin, color, named) end

---Places an image on a canvas, and cuts off what does not fit. The rest of the canvas is
---transparent, unless you give a `color` or an `edge` mode.
---@param size? umbra.Vector|umbra.args.pad # The canvas's {width, height}. By default it is the image's size, plus `margin` on every side. From 1 to 1e9.
---@param anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"|umbra.args.pad # Where on the canvas the image goes. Default: "center".
---@param margin? umbra.Vector|umbra.args.pad # The image's distance from the sides that it is anchored to: a number or {x, y}. From -1e8 to 1e8. Default: {0, 0}.
---@param color? umbra.Color|umbra.args.pad # The colour around the image.
---@param named? umbra.args.pad
---@return umbra.Recipe
function Filters:pad(size, anchor, margin, color, named) end

---@class umbra.args.perspective: umbra.args.SamplingPass
---@field src? umbra.Input # The image to warp.
---@field from? any # Four {x, y} points in `src`: top left, top right, bottom right, bottom left. By default, the corners of `src`.
---@field to? any # Where those points go. By default, the corners of the result.
---@field size? umbra.Vector # The result's {width, height}. By default, the mean lengths of the opposite sides of `from`. If `to` is given, the default is the size of `src`. From 1 to 1e9.

---Warps an image so that four points move to four others, as in straightening a photographed page.
---Pixels from outside `src` are transparent, unless you give an `edge` mode. It is antialiased
---where the image shrinks.
---@param src? umbra.Input|umbra.args.perspective # The image to warp.
---@param from? any|umbra.args.perspective # Four {x, y} points in `src`: top left, top right, bottom right, bottom left. By default, the corners of `src`.
---@param to? any|umbra.args.perspective # Where those points go. By default, the corners of the result.
---@param size? umbra.Vector|umbra.args.perspective # The result's {width, height}. By default, the mean lengths of the opposite sides of `from`. If `to` is given, the default is the size of `src`. From 1 to 1e9.
---@param named? umbra.args.perspective
---@return umbra.Recipe
function Generators:perspective(src, from, to, size, named) end

---Warps an image so that four points move to four others, as in straightening a photographed page.
---Pixels from outside `src` are transparent, unless you give an `edge` mode. It is antialiased
---where the image shrinks.
---@param from? any|umbra.args.perspective # Four {x, y} points in `src`: top left, top right, bottom right, bottom left. By default, the corners of `src`.
---@param to? any|umbra.args.perspective # Where those points go. By default, the corners of the result.
---@param size? umbra.Vector|umbra.args.perspective # The result's {width, height}. By default, the mean lengths of the opposite sides of `from`. If `to` is given, the default is the size of `src`. From 1 to 1e9.
---@param named? umbra.args.perspective
---@return umbra.Recipe
function Filters:perspective(from, to, size, named) end

---@class umbra.args.place: umbra.args.SamplingPass
---@field src? umbra.Input # What to place.
---@field at? umbra.Vector # The point of the result at which `pivot` lands. From -1e9 to 1e9. Default: {0, 0}.
---@field angle? number # In degrees, clockwise. Default: 0.
---@field scale? umbra.Vector # A number or {x, y}. A negative factor mirrors. If x and y differ, a shape's distances are accurate near its edge, and are estimates further away. From -1e9 to 1e9. Default: 1.
---@field pivot? umbra.Vector # The point of `src` that it is scaled and rotated about. From -1e9 to 1e9. Default: {0, 0}.
---@field anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right" # An alternative to `at` and `pivot`: the side or corner of the result to align an image with. For an input with no size, this is where its origin goes. Default: "top_left".
---@field margin? umbra.Vector # The distance from the sides that `anchor` names: a number or {x, y}. From -1e8 to 1e8. Default: {0, 0}.

---Moves, rotates and scales an image, a shape or a noise. The result has no size. A shape or a
---noise is evaluated at the new position, so it stays sharp, and distances are still in pixels. An
---image is resampled with antialiasing, and is surrounded by transparency. An input with no size
---can be moved by at most 2,000,000 pixels.
---@param src? umbra.Input|umbra.args.place # What to place.
---@param at? umbra.Vector|umbra.args.place # The point of the result at which `pivot` lands. From -1e9 to 1e9. Default: {0, 0}.
---@param angle? number|umbra.args.place # In degrees, clockwise. Default: 0.
---@param scale? umbra.Vector|umbra.args.place # A number or {x, y}. A negative factor mirrors. If x and y differ, a shape's distances are accurate near its edge, and are estimates further away. From -1e9 to 1e9. Default: 1.
---@param pivot? umbra.Vector|umbra.args.place # The point of `src` that it is scaled and rotated about. From -1e9 to 1e9. Default: {0, 0}.
---@param anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"|umbra.args.place # An alternative to `at` and `pivot`: the side or corner of the result to align an image with. For an input with no size, this is where its origin goes. Default: "top_left".
---@param margin? umbra.Vector|umbra.args.place # The distance from the sides that `anchor` names: a number or {x, y}. From -1e8 to 1e8. Default: {0, 0}.
---@param named? umbra.args.place
---@return umbra.Recipe
function Generators:place(src, at, angle, scale, pivot, anchor, margin, named) end

---Moves, rotates and scales an image, a shape or a noise. The result has no size. A shape or a
---noise is evaluated at the new position, so it stays sharp, and distances are still in pixels. An
---image is resampled with antialiasing, and is surrounded by transparency. An input with no size
---can be moved by at most 2,000,000 pixels.
---@param at? umbra.Vector|umbra.args.place # The point of the result at which `pivot` lands. From -1e9 to 1e9. Default: {0, 0}.
---@param angle? number|umbra.args.place # In degrees, clockwise. Default: 0.
---@param scale? umbra.Vector|umbra.args.place # A number or {x, y}. A negative factor mirrors. If x and y differ, a shape's distances are accurate near its edge, and are estimates further away. From -1e9 to 1e9. Default: 1.
---@param pivot? umbra.Vector|umbra.args.place # The point of `src` that it is scaled and rotated about. From -1e9 to 1e9. Default: {0, 0}.
---@param anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"|umbra.args.place # An alternative to `at` and `pivot`: the side or corner of the result to align an image with. For an input with no size, this is where its origin goes. Default: "top_left".
---@param margin? umbra.Vector|umbra.args.place # The distance from the sides that `anchor` names: a number or {x, y}. From -1e8 to 1e8. Default: {0, 0}.
---@param named? umbra.args.place
---@return umbra.Recipe
function Filters:place(at, angle, scale, pivot, anchor, margin, named) end

---@class umbra.args.resize: umbra.args.SamplingPass
---@field src? umbra.Input # The image to scale.
---@field size? umbra.Vector # The new {width, height}. From 1 to 1e9.
---@field filter? "lanczos"|"nearest"|"linear"|"cubic"|"area" # Lanczos has three lobes, and cubic is Catmull-Rom. Default: "lanczos".
---@field scale? umbra.Vector # A factor for both sides, or {x, y}. From above 0 to 1e9.
---@field fit? umbra.Vector # A {width, height} to fit within, keeping the aspect ratio. From 1 to 1e9.
---@field width? integer # The new width. Without `height`, the aspect ratio is kept. From 1 to 1e9.
---@field height? integer # The new height. Without `width`, the aspect ratio is kept. From 1 to 1e9.
---@field cover? umbra.Vector # A {width, height} to fill completely, keeping the aspect ratio and cropping the excess. From 1 to 1e9.
---@field anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right" # The part of the image that `cover` keeps. Default: "center".
---@field enlarge? boolean # If false, the image is never scaled up. If it is too small for `cover`, the result is smaller, but has the aspect ratio of `cover`. Default: true.

---Scales an image to a new size, with antialiasing when it shrinks. Give one of `size`, `scale`,
---`fit` and `cover`, or a `width` or a `height`, or a `dst`.
---@param src? umbra.Input|umbra.args.resize # The image to scale.
---@param size? umbra.Vector|umbra.args.resize # The new {width, height}. From 1 to 1e9.
---@param filter? "lanczos"|"nearest"|"linear"|"cubic"|"area"|umbra.args.resize # Lanczos has three lobes, and cubic is Catmull-Rom. Default: "lanczos".
---@param scale? umbra.Vector|umbra.args.resize # A factor for both sides, or {x, y}. From above 0 to 1e9.
---@param fit? umbra.Vector|umbra.args.resize # A {width, height} to fit within, keeping the aspect ratio. From 1 to 1e9.
---@param width? integer|umbra.args.resize # The new width. Without `height`, the aspect ratio is kept. From 1 to 1e9.
---@param height? integer|umbra.args.resize # The new height. Without `width`, the aspect ratio is kept. From 1 to 1e9.
---@param cover? umbra.Vector|umbra.args.resize # A {width, height} to fill completely, keeping the aspect ratio and cropping the excess. From 1 to 1e9.
---@param anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"|umbra.args.resize # The part of the image that `cover` keeps. Default: "center".
---@param enlarge? boolean|umbra.args.resize # If false, the image is never scaled up. If it is too small for `cover`, the result is smaller, but has the aspect ratio of `cover`. Default: true.
---@param named? umbra.args.resize
---@return umbra.Recipe
function Generators:resize(src, size, filter, scale, fit, width, height, cover, anchor, enlarge, named) end

---Scales an image to a new size, with antialiasing when it shrinks. Give one of `size`, `scale`,
---`fit` and `cover`, or a `width` or a `height`, or a `dst`.
---@param size? umbra.Vector|umbra.args.resize # The new {width, height}. From 1 to 1e9.
---@param filter? "lanczos"|"nearest"|"linear"|"cubic"|"area"|umbra.args.resize # Lanczos has three lobes, and cubic is Catmull-Rom. Default: "lanczos".
---@param scale? umbra.Vector|umbra.args.resize # A factor for both sides, or {x, y}. From above 0 to 1e9.
---@param fit? umbra.Vector|umbra.args.resize # A {width, height} to fit within, keeping the aspect ratio. From 1 to 1e9.
---@param width? integer|umbra.args.resize # The new width. Without `height`, the aspect ratio is kept. From 1 to 1e9.
---@param height? integer|umbra.args.resize # The new height. Without `width`, the aspect ratio is kept. From 1 to 1e9.
---@param cover? umbra.Vector|umbra.args.resize # A {width, height} to fill completely, keeping the aspect ratio and cropping the excess. From 1 to 1e9.
---@param anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"|umbra.args.resize # The part of the image that `cover` keeps. Default: "center".
---@param enlarge? boolean|umbra.args.resize # If false, the image is never scaled up. If it is too small for `cover`, the result is smaller, but has the aspect ratio of `cover`. Default: true.
---@param named? umbra.args.resize
---@return umbra.Recipe
function Filters:resize(size, filter, scale, fit, width, height, cover, anchor, enlarge, named) end

---@class umbra.args.rotate: umbra.args.SamplingPass
---@field src? umbra.Input # The image to rotate.
---@field angle? number # In degrees, clockwise.

---Rotates an image about its centre. Multiples of 90 degrees are exact. Unless you give a `size`,
---the result is just large enough to hold the rotated image. The corners are transparent, unless
---you give an `edge` mode.
---@param src? umbra.Input|umbra.args.rotate # The image to rotate.
---@param angle? number|umbra.args.rotate # In degrees, clockwise.
---@param named? umbra.args.rotate
---@return umbra.Recipe
function Generators:rotate(src, angle, named) end

---Rotates an image about its centre. Multiples of 90 degrees are exact. Unless you give a `size`,
---the result is just large enough to hold the rotated image. The corners are transparent, unless
---you give an `edge` mode.
---@param angle? number|umbra.args.rotate # In degrees, clockwise.
---@param named? umbra.args.rotate
---@return umbra.Recipe
function Filters:rotate(angle, named) end

---@class umbra.args.scatter: umbra.args.SamplingPass
---@field src? umbra.Input # What to copy. An image is positioned by its centre, and an input with no size by its origin.
---@field count? integer # The number of copies. With `at`, only the first `count` positions are used, and the default is all of them. From 0 to 1e6.
---@field seed? integer # Selects the random positions, angles and scales. Default: 0.
---@field angle? number|number[]|table|string|umbra.Buffer # The rotation in degrees clockwise, 0 by default. For random copies, a number or a range {min, max}.
---@field scale? number|number[]|table|string|umbra.Buffer # The scale factor, 1 by default. For random copies, a number or a range {min, max}. With `at`, a scale of 0 hides a copy.
---@field mask? umbra.Input # An image that thins out random copies. It is stretched over the result, and its red times its alpha is the probability that a copy at that position is kept.
---@field mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add" # How each copy blends with the earlier ones. For copies of a field, such as heights, the default is `"lighten"`. Default: "normal".
---@field edge? "clear"|"wrap" # With `"wrap"`, a random copy that leaves one side enters at the opposite one, so the result tiles. The circle around a wrapped copy must be less than 8 times as wide, and as high, as the result. Default: "clear".
---@field at? number|number[]|table|string|umbra.Buffer # The positions: a list of {x, y}, or a flat list or buffer of x, y, x, y and so on.
---@field color? number|number[]|table|string|umbra.Buffer # With `at`, the colour that multiplies each copy of an image, or fills each copy of a shape. A buffer has four numbers for each copy. If any argument is a buffer, a shape needs a `color`, or must be painted first.

---Draws many copies of a shape or an image, at random or at given positions. Copies of a shape give
---their union. Copies of an image or a painted shape are blended over each other in order. A seed
---gives the same copies on every device, and raising `count` keeps the earlier ones. With `at`,
---each of `angle`, `scale` and `color` is either one value for all copies, or a list or buffer with
---an item for each copy. A buffer holds tightly packed 32-bit floats, and is read on the GPU.
---@param src? umbra.Input|umbra.args.scatter # What to copy. An image is positioned by its centre, and an input with no size by its origin.
---@param count? integer|umbra.args.scatter # The number of copies. With `at`, only the first `count` positions are used, and the default is all of them. From 0 to 1e6.
---@param seed? integer|umbra.args.scatter # Selects the random positions, angles and scales. Default: 0.
---@param angle? number|number[]|table|string|umbra.Buffer|umbra.args.scatter # The rotation in degrees clockwise, 0 by default. For random copies, a number or a range {min, max}.
---@param scale? number|number[]|table|string|umbra.Buffer|umbra.args.scatter # The scale factor, 1 by default. For random copies, a number or a range {min, max}. With `at`, a scale of 0 hides a copy.
---@param mask? umbra.Input|umbra.args.scatter # An image that thins out random copies. It is stretched over the result, and its red times its alpha is the probability that a copy at that position is kept.
---@param mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add"|umbra.args.scatter # How each copy blends with the earlier ones. For copies of a field, such as heights, the default is `"lighten"`. Default: "normal".
---@param edge? "clear"|"wrap"|umbra.args.scatter # With `"wrap"`, a random copy that leaves one side enters at the opposite one, so the result tiles. The circle around a wrapped copy must be less than 8 times as wide, and as high, as the result. Default: "clear".
---@param at? number|number[]|table|string|umbra.Buffer|umbra.args.scatter # The positions: a list of {x, y}, or a flat list or buffer of x, y, x, y and so on.
---@param color? number|number[]|table|string|umbra.Buffer|umbra.args.scatter # With `at`, the colour that multiplies each copy of an image, or fills each copy of a shape. A buffer has four numbers for each copy. If any argument is a buffer, a shape needs a `color`, or must be painted first.
---@param named? umbra.args.scatter
---@return umbra.Recipe
function Generators:scatter(src, count, seed, angle, scale, mask, mode, edge, at, color, named) end

---Draws many copies of a shape or an image, at random or at given positions. Copies of a shape give
---their union. Copies of an image or a painted shape are blended over each other in order. A seed
---gives the same copies on every device, and raising `count` keeps the earlier ones. With `at`,
---each of `angle`, `scale` and `color` is either one value for all copies, or a list or buffer with
---an item for each copy. A buffer holds tightly packed 32-bit floats, and is read on the GPU.
---@param count? integer|umbra.args.scatter # The number of copies. With `at`, only the first `count` positions are used, and the default is all of them. From 0 to 1e6.
---@param seed? integer|umbra.args.scatter # Selects the random positions, angles and scales. Default: 0.
---@param angle? number|number[]|table|string|umbra.Buffer|umbra.args.scatter # The rotation in degrees clockwise, 0 by default. For random copies, a number or a range {min, max}.
---@param scale? number|number[]|table|string|umbra.Buffer|umbra.args.scatter # The scale factor, 1 by default. For random copies, a number or a range {min, max}. With `at`, a scale of 0 hides a copy.
---@param mask? umbra.Input|umbra.args.scatter # An image that thins out random copies. It is stretched over the result, and its red times its alpha is the probability that a copy at that position is kept.
---@param mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add"|umbra.args.scatter # How each copy blends with the earlier ones. For copies of a field, such as heights, the default is `"lighten"`. Default: "normal".
---@param edge? "clear"|"wrap"|umbra.args.scatter # With `"wrap"`, a random copy that leaves one side enters at the opposite one, so the result tiles. The circle around a wrapped copy must be less than 8 times as wide, and as high, as the result. Default: "clear".
---@param at? number|number[]|table|string|umbra.Buffer|umbra.args.scatter # The positions: a list of {x, y}, or a flat list or buffer of x, y, x, y and so on.
---@param color? number|number[]|table|string|umbra.Buffer|umbra.args.scatter # With `at`, the colour that multiplies each copy of an image, or fills each copy of a shape. A buffer has four numbers for each copy. If any argument is a buffer, a shape needs a `color`, or must be painted first.
---@param named? umbra.args.scatter
---@return umbra.Recipe
function Filters:scatter(count, seed, angle, scale, mask, mode, edge, at, color, named) end

---@class umbra.args.tile: umbra.args.SamplingPass
---@field src? umbra.Input # What to repeat.
---@field cell? umbra.Vector # The grid's spacing: a number or {w, h}. By default, the size of `src`. From above 0 to 1e9.
---@field offset? number # How far each row is shifted to the right of the row above, in cells. 0.5 gives a brick pattern. From -1000 to 1000. Default: 0.

---Repeats its input on an endless grid, whose first cell starts at the origin. A shape or a
---transparent layer may extend into the eight neighbouring cells, so one that is centred on the
---origin works too.
---@param src? umbra.Input|umbra.args.tile # What to repeat.
---@param cell? umbra.Vector|umbra.args.tile # The grid's spacing: a number or {w, h}. By default, the size of `src`. From above 0 to 1e9.
---@param offset? number|umbra.args.tile # How far each row is shifted to the right of the row above, in cells. 0.5 gives a brick pattern. From -1000 to 1000. Default: 0.
---@param named? umbra.args.tile
---@return umbra.Recipe
function Generators:tile(src, cell, offset, named) end

---Repeats its input on an endless grid, whose first cell starts at the origin. A shape or a
---transparent layer may extend into the eight neighbouring cells, so one that is centred on the
---origin works too.
---@param cell? umbra.Vector|umbra.args.tile # The grid's spacing: a number or {w, h}. By default, the size of `src`. From above 0 to 1e9.
---@param offset? number|umbra.args.tile # How far each row is shifted to the right of the row above, in cells. 0.5 gives a brick pattern. From -1000 to 1000. Default: 0.
---@param named? umbra.args.tile
---@return umbra.Recipe
function Filters:tile(cell, offset, named) end

---@class umbra.args.transform: umbra.args.SamplingPass
---@field src? umbra.Input # The image to move.
---@field translate? umbra.Vector # The offset, in pixels. A whole number of pixels involves no resampling. From -1e9 to 1e9. Default: {0, 0}.
---@field angle? number # In degrees, clockwise. Default: 0.
---@field scale? umbra.Vector # A number or {x, y}. A negative factor mirrors. Default: 1.
---@field pivot? umbra.Vector # The point that the image is scaled and rotated about. By default, its centre. From -1e9 to 1e9.
---@field matrix? number[]|number[][] # A 3 x 3 matrix, by columns, that is applied last. It maps (x, y, 1) to a position in the result, and may include perspective.

---Scales, rotates and then translates an image, and keeps its size. Pixels from outside `src` are
---transparent, unless you give an `edge` mode. It is antialiased where the image shrinks, unless
---`filter` is `"nearest"`.
---@param src? umbra.Input|umbra.args.transform # The image to move.
---@param translate? umbra.Vector|umbra.args.transform # The offset, in pixels. A whole number of pixels involves no resampling. From -1e9 to 1e9. Default: {0, 0}.
---@param angle? number|umbra.args.transform # In degrees, clockwise. Default: 0.
---@param scale? umbra.Vector|umbra.args.transform # A number or {x, y}. A negative factor mirrors. Default: 1.
---@param pivot? umbra.Vector|umbra.args.transform # The point that the image is scaled and rotated about. By default, its centre. From -1e9 to 1e9.
---@param matrix? number[]|number[][]|umbra.args.transform # A 3 x 3 matrix, by columns, that is applied last. It maps (x, y, 1) to a position in the result, and may include perspective.
---@param named? umbra.args.transform
---@return umbra.Recipe
function Generators:transform(src, translate, angle, scale, pivot, matrix, named) end

---Scales, rotates and then translates an image, and keeps its size. Pixels from outside `src` are
---transparent, unless you give an `edge` mode. It is antialiased where the image shrinks, unless
---`filter` is `"nearest"`.
---@param translate? umbra.Vector|umbra.args.transform # The offset, in pixels. A whole number of pixels involves no resampling. From -1e9 to 1e9. Default: {0, 0}.
---@param angle? number|umbra.args.transform # In degrees, clockwise. Default: 0.
---@param scale? umbra.Vector|umbra.args.transform # A number or {x, y}. A negative factor mirrors. Default: 1.
---@param pivot? umbra.Vector|umbra.args.transform # The point that the image is scaled and rotated about. By default, its centre. From -1e9 to 1e9.
---@param matrix? number[]|number[][]|umbra.args.transform # A 3 x 3 matrix, by columns, that is applied last. It maps (x, y, 1) to a position in the result, and may include perspective.
---@param named? umbra.args.transform
---@return umbra.Recipe
function Filters:transform(translate, angle, scale, pivot, matrix, named) end
