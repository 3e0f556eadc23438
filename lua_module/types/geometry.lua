---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.around: umbra.args.SamplingPass
---@field src? umbra.Input # What to repeat.
---@field count? integer # How many copies there are. The cost grows with it. From 1 to 1024.
---@field center? umbra.Vector # The point that they are turned about. From -2e6 to 2e6. Default: {0, 0}.

---Repeats about a point, and has no size. Shapes and layers show in every copy. Of what is opaque,
---and of a field that is no distance, the wedge above the centre shows, as in a kaleidoscope.
---@param src? umbra.Input|umbra.args.around # What to repeat.
---@param count? integer|umbra.args.around # How many copies there are. The cost grows with it. From 1 to 1024.
---@param center? umbra.Vector|umbra.args.around # The point that they are turned about. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.around
---@return umbra.Recipe
function Generators:around(src, count, center, named) end

---Repeats about a point, and has no size. Shapes and layers show in every copy. Of what is opaque,
---and of a field that is no distance, the wedge above the centre shows, as in a kaleidoscope.
---@param count? integer|umbra.args.around # How many copies there are. The cost grows with it. From 1 to 1024.
---@param center? umbra.Vector|umbra.args.around # The point that they are turned about. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.around
---@return umbra.Recipe
function Filters:around(count, center, named) end

---@class umbra.args.crop: umbra.args.SamplingPass
---@field src? umbra.Input # The image to cut from.
---@field from? umbra.Vector # The rectangle's top left pixel. From -1e9 to 1e9. Default: {0, 0}.
---@field size? umbra.Vector # Its {width, height}. Without it, all that is right of and below `from`. From 1 to 1e9.

---Cuts out a rectangle. It must lie within the image, unless `edge` says what is beyond. Of a value
---with no size, it must lie within 2,000,000 pixels of the origin.
---@param src? umbra.Input|umbra.args.crop # The image to cut from.
---@param from? umbra.Vector|umbra.args.crop # The rectangle's top left pixel. From -1e9 to 1e9. Default: {0, 0}.
---@param size? umbra.Vector|umbra.args.crop # Its {width, height}. Without it, all that is right of and below `from`. From 1 to 1e9.
---@param named? umbra.args.crop
---@return umbra.Recipe
function Generators:crop(src, from, size, named) end

---Cuts out a rectangle. It must lie within the image, unless `edge` says what is beyond. Of a value
---with no size, it must lie within 2,000,000 pixels of the origin.
---@param from? umbra.Vector|umbra.args.crop # The rectangle's top left pixel. From -1e9 to 1e9. Default: {0, 0}.
---@param size? umbra.Vector|umbra.args.crop # Its {width, height}. Without it, all that is right of and below `from`. From 1 to 1e9.
---@param named? umbra.args.crop
---@return umbra.Recipe
function Filters:crop(from, size, named) end

---@class umbra.args.flip: umbra.args.SamplingPass
---@field src? umbra.Input # The image to flip.
---@field direction? "horizontal"|"vertical"|"both" # Horizontal swaps left and right. Default: "horizontal".

---A mirror image.
---@param src? umbra.Input|umbra.args.flip # The image to flip.
---@param direction? "horizontal"|"vertical"|"both"|umbra.args.flip # Horizontal swaps left and right. Default: "horizontal".
---@param named? umbra.args.flip
---@return umbra.Recipe
function Generators:flip(src, direction, named) end

---A mirror image.
---@param direction? "horizontal"|"vertical"|"both"|umbra.args.flip # Horizontal swaps left and right. Default: "horizontal".
---@param named? umbra.args.flip
---@return umbra.Recipe
function Filters:flip(direction, named) end

---@class umbra.args.mirror: umbra.args.SamplingPass
---@field src? umbra.Input # What to repeat.
---@field center? umbra.Vector # A point on the line. From -2e6 to 2e6. Default: {0, 0}.
---@field angle? number # Of the line, in degrees clockwise from upright. Default: 0.

---Repeats across a line, and has no size. Shapes and layers show on both sides. Of what is opaque,
---and of a field that is no distance, the left of an upright line shows.
---@param src? umbra.Input|umbra.args.mirror # What to repeat.
---@param center? umbra.Vector|umbra.args.mirror # A point on the line. From -2e6 to 2e6. Default: {0, 0}.
---@param angle? number|umbra.args.mirror # Of the line, in degrees clockwise from upright. Default: 0.
---@param named? umbra.args.mirror
---@return umbra.Recipe
function Generators:mirror(src, center, angle, named) end

---Repeats across a line, and has no size. Shapes and layers show on both sides. Of what is opaque,
---and of a field that is no distance, the left of an upright line shows.
---@param center? umbra.Vector|umbra.args.mirror # A point on the line. From -2e6 to 2e6. Default: {0, 0}.
---@param angle? number|umbra.args.mirror # Of the line, in degrees clockwise from upright. Default: 0.
---@param named? umbra.args.mirror
---@return umbra.Recipe
function Filters:mirror(center, angle, named) end

---@class umbra.args.montage: umbra.args.SamplingPass
---@field images? any # A list of images and recipes.
---@field columns? integer # How many go in a row. Without it, the grid is about square. From 1 to 100000.
---@field gap? umbra.Vector # Between cells, in pixels: a number or {x, y}. From 0 to 100000. Default: 0.
---@field background? umbra.Color # The colour around and behind them. Default: "#00000000".
---@field cell? umbra.Vector # A {width, height} that larger images shrink to fit. Without it, the greatest width and height among them. From 1 to 100000.

---Lays images out on a grid, in reading order, each in the middle of its cell.
---@param images? any|umbra.args.montage # A list of images and recipes.
---@param columns? integer|umbra.args.montage # How many go in a row. Without it, the grid is about square. From 1 to 100000.
---@param gap? umbra.Vector|umbra.args.montage # Between cells, in pixels: a number or {x, y}. From 0 to 100000. Default: 0.
---@param background? umbra.Color|umbra.args.montage # The colour around and behind them. Default: "#00000000".
---@param cell? umbra.Vector|umbra.args.montage # A {width, height} that larger images shrink to fit. Without it, the greatest width and height among them. From 1 to 100000.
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
---@field size? umbra.Vector # The canvas's {width, height}. Without it, the image's and two margins. From 1 to 1e9.
---@field anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right" # Where it goes. Default: "center".
---@field margin? umbra.Vector # Its distance from the sides that it is anchored to: a number or {x, y}. From -1e8 to 1e8. Default: {0, 0}.
---@field color? umbra.Color # The colour around it.

---Places an image on a canvas, and cuts off what does not fit. The rest is transparent, unless
---`color` or `edge` says otherwise.
---@param src? umbra.Input|umbra.args.pad # The image to place.
---@param size? umbra.Vector|umbra.args.pad # The canvas's {width, height}. Without it, the image's and two margins. From 1 to 1e9.
---@param anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"|umbra.args.pad # Where it goes. Default: "center".
---@param margin? umbra.Vector|umbra.args.pad # Its distance from the sides that it is anchored to: a number or {x, y}. From -1e8 to 1e8. Default: {0, 0}.
---@param color? umbra.Color|umbra.args.pad # The colour around it.
---@param named? umbra.args.pad
---@return umbra.Recipe
function Generators:pad(src, size, anchor, margin, color, named) end

---Places an image on a canvas, and cuts off what does not fit. The rest is transparent, unless
---`color` or `edge` says otherwise.
---@param size? umbra.Vector|umbra.args.pad # The canvas's {width, height}. Without it, the image's and two margins. From 1 to 1e9.
---@param anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"|umbra.args.pad # Where it goes. Default: "center".
---@param margin? umbra.Vector|umbra.args.pad # Its distance from the sides that it is anchored to: a number or {x, y}. From -1e8 to 1e8. Default: {0, 0}.
---@param color? umbra.Color|umbra.args.pad # The colour around it.
---@param named? umbra.args.pad
---@return umbra.Recipe
function Filters:pad(size, anchor, margin, color, named) end

---@class umbra.args.perspective: umbra.args.SamplingPass
---@field src? umbra.Input # The image to move.
---@field from? any # Four {x, y} in `src`: top left, top right, bottom right, bottom left. Without it, its frame.
---@field to? any # Where those go. Without it, the result's frame.
---@field size? umbra.Vector # The result's {width, height}. Without it, the mean lengths of the sides of `from`, or with a `to`, the size of `src`. From 1 to 1e9.

---Takes four corners of an image to four others, as when a photographed page is straightened. What
---it uncovers is transparent, unless `edge` says otherwise. It is antialiased where it shrinks.
---@param src? umbra.Input|umbra.args.perspective # The image to move.
---@param from? any|umbra.args.perspective # Four {x, y} in `src`: top left, top right, bottom right, bottom left. Without it, its frame.
---@param to? any|umbra.args.perspective # Where those go. Without it, the result's frame.
---@param size? umbra.Vector|umbra.args.perspective # The result's {width, height}. Without it, the mean lengths of the sides of `from`, or with a `to`, the size of `src`. From 1 to 1e9.
---@param named? umbra.args.perspective
---@return umbra.Recipe
function Generators:perspective(src, from, to, size, named) end

---Takes four corners of an image to four others, as when a photographed page is straightened. What
---it uncovers is transparent, unless `edge` says otherwise. It is antialiased where it shrinks.
---@param from? any|umbra.args.perspective # Four {x, y} in `src`: top left, top right, bottom right, bottom left. Without it, its frame.
---@param to? any|umbra.args.perspective # Where those go. Without it, the result's frame.
---@param size? umbra.Vector|umbra.args.perspective # The result's {width, height}. Without it, the mean lengths of the sides of `from`, or with a `to`, the size of `src`. From 1 to 1e9.
---@param named? umbra.args.perspective
---@return umbra.Recipe
function Filters:perspective(from, to, size, named) end

---@class umbra.args.place: umbra.args.SamplingPass
---@field src? umbra.Input # What to place.
---@field at? umbra.Vector # Where `pivot` goes. From -1e9 to 1e9. Default: {0, 0}.
---@field angle? number # In degrees, clockwise. Default: 0.
---@field scale? umbra.Vector # A number or {x, y}; a negative one mirrors. With an uneven one, distances are right near the shape's edge, and estimates further away. From -1e9 to 1e9. Default: 1.
---@field pivot? umbra.Vector # The point of `src` that it is scaled and turned about. From -1e9 to 1e9. Default: {0, 0}.
---@field anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right" # In place of `at`: where in the frame an image goes, or the origin of what has no size. Default: "top_left".
---@field margin? umbra.Vector # Its distance from the sides that it is anchored to: a number or {x, y}. From -1e8 to 1e8. Default: {0, 0}.

---Puts anything anywhere, and has no size. A shape or a noise is evaluated there, so it stays
---sharp, and a distance stays in pixels. An image is resampled and antialiased, and is transparent
---all round. What has no size may be moved 2,000,000 pixels at most.
---@param src? umbra.Input|umbra.args.place # What to place.
---@param at? umbra.Vector|umbra.args.place # Where `pivot` goes. From -1e9 to 1e9. Default: {0, 0}.
---@param angle? number|umbra.args.place # In degrees, clockwise. Default: 0.
---@param scale? umbra.Vector|umbra.args.place # A number or {x, y}; a negative one mirrors. With an uneven one, distances are right near the shape's edge, and estimates further away. From -1e9 to 1e9. Default: 1.
---@param pivot? umbra.Vector|umbra.args.place # The point of `src` that it is scaled and turned about. From -1e9 to 1e9. Default: {0, 0}.
---@param anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"|umbra.args.place # In place of `at`: where in the frame an image goes, or the origin of what has no size. Default: "top_left".
---@param margin? umbra.Vector|umbra.args.place # Its distance from the sides that it is anchored to: a number or {x, y}. From -1e8 to 1e8. Default: {0, 0}.
---@param named? umbra.args.place
---@return umbra.Recipe
function Generators:place(src, at, angle, scale, pivot, anchor, margin, named) end

---Puts anything anywhere, and has no size. A shape or a noise is evaluated there, so it stays
---sharp, and a distance stays in pixels. An image is resampled and antialiased, and is transparent
---all round. What has no size may be moved 2,000,000 pixels at most.
---@param at? umbra.Vector|umbra.args.place # Where `pivot` goes. From -1e9 to 1e9. Default: {0, 0}.
---@param angle? number|umbra.args.place # In degrees, clockwise. Default: 0.
---@param scale? umbra.Vector|umbra.args.place # A number or {x, y}; a negative one mirrors. With an uneven one, distances are right near the shape's edge, and estimates further away. From -1e9 to 1e9. Default: 1.
---@param pivot? umbra.Vector|umbra.args.place # The point of `src` that it is scaled and turned about. From -1e9 to 1e9. Default: {0, 0}.
---@param anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"|umbra.args.place # In place of `at`: where in the frame an image goes, or the origin of what has no size. Default: "top_left".
---@param margin? umbra.Vector|umbra.args.place # Its distance from the sides that it is anchored to: a number or {x, y}. From -1e8 to 1e8. Default: {0, 0}.
---@param named? umbra.args.place
---@return umbra.Recipe
function Filters:place(at, angle, scale, pivot, anchor, margin, named) end

---@class umbra.args.resize: umbra.args.SamplingPass
---@field src? umbra.Input # The image to scale.
---@field size? umbra.Vector # The new {width, height}. From 1 to 1e9.
---@field filter? "lanczos"|"nearest"|"linear"|"cubic"|"area" # Lanczos has three lobes, and cubic is Catmull-Rom. Default: "lanczos".
---@field scale? umbra.Vector # A factor for both sides, or {x, y}. From above 0 to 1e9.
---@field fit? umbra.Vector # A {width, height} to fit within, keeping the aspect. From 1 to 1e9.
---@field width? integer # The new width. Alone, it keeps the aspect. From 1 to 1e9.
---@field height? integer # The new height, likewise. From 1 to 1e9.
---@field cover? umbra.Vector # A {width, height} to fill, keeping the aspect and cutting off the rest. From 1 to 1e9.
---@field anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right" # The part that `cover` keeps. Default: "center".
---@field enlarge? boolean # If false, no side grows. A `cover` then keeps its aspect at a smaller size. Default: true.

---Scales to a new size, and is antialiased when it shrinks. Give one of `size`, `scale`, `fit` and
---`cover`, or a `width` or a `height`, or a `dst`.
---@param src? umbra.Input|umbra.args.resize # The image to scale.
---@param size? umbra.Vector|umbra.args.resize # The new {width, height}. From 1 to 1e9.
---@param filter? "lanczos"|"nearest"|"linear"|"cubic"|"area"|umbra.args.resize # Lanczos has three lobes, and cubic is Catmull-Rom. Default: "lanczos".
---@param scale? umbra.Vector|umbra.args.resize # A factor for both sides, or {x, y}. From above 0 to 1e9.
---@param fit? umbra.Vector|umbra.args.resize # A {width, height} to fit within, keeping the aspect. From 1 to 1e9.
---@param width? integer|umbra.args.resize # The new width. Alone, it keeps the aspect. From 1 to 1e9.
---@param height? integer|umbra.args.resize # The new height, likewise. From 1 to 1e9.
---@param cover? umbra.Vector|umbra.args.resize # A {width, height} to fill, keeping the aspect and cutting off the rest. From 1 to 1e9.
---@param anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"|umbra.args.resize # The part that `cover` keeps. Default: "center".
---@param enlarge? boolean|umbra.args.resize # If false, no side grows. A `cover` then keeps its aspect at a smaller size. Default: true.
---@param named? umbra.args.resize
---@return umbra.Recipe
function Generators:resize(src, size, filter, scale, fit, width, height, cover, anchor, enlarge, named) end

---Scales to a new size, and is antialiased when it shrinks. Give one of `size`, `scale`, `fit` and
---`cover`, or a `width` or a `height`, or a `dst`.
---@param size? umbra.Vector|umbra.args.resize # The new {width, height}. From 1 to 1e9.
---@param filter? "lanczos"|"nearest"|"linear"|"cubic"|"area"|umbra.args.resize # Lanczos has three lobes, and cubic is Catmull-Rom. Default: "lanczos".
---@param scale? umbra.Vector|umbra.args.resize # A factor for both sides, or {x, y}. From above 0 to 1e9.
---@param fit? umbra.Vector|umbra.args.resize # A {width, height} to fit within, keeping the aspect. From 1 to 1e9.
---@param width? integer|umbra.args.resize # The new width. Alone, it keeps the aspect. From 1 to 1e9.
---@param height? integer|umbra.args.resize # The new height, likewise. From 1 to 1e9.
---@param cover? umbra.Vector|umbra.args.resize # A {width, height} to fill, keeping the aspect and cutting off the rest. From 1 to 1e9.
---@param anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"|umbra.args.resize # The part that `cover` keeps. Default: "center".
---@param enlarge? boolean|umbra.args.resize # If false, no side grows. A `cover` then keeps its aspect at a smaller size. Default: true.
---@param named? umbra.args.resize
---@return umbra.Recipe
function Filters:resize(size, filter, scale, fit, width, height, cover, anchor, enlarge, named) end

---@class umbra.args.rotate: umbra.args.SamplingPass
---@field src? umbra.Input # The image to turn.
---@field angle? number # In degrees, clockwise.

---Turns an image about its centre; quarter turns are exact. Unless given a size, the result is just
---large enough to hold it. The corners are transparent, unless `edge` says otherwise.
---@param src? umbra.Input|umbra.args.rotate # The image to turn.
---@param angle? number|umbra.args.rotate # In degrees, clockwise.
---@param named? umbra.args.rotate
---@return umbra.Recipe
function Generators:rotate(src, angle, named) end

---Turns an image about its centre; quarter turns are exact. Unless given a size, the result is just
---large enough to hold it. The corners are transparent, unless `edge` says otherwise.
---@param angle? number|umbra.args.rotate # In degrees, clockwise.
---@param named? umbra.args.rotate
---@return umbra.Recipe
function Filters:rotate(angle, named) end

---@class umbra.args.scatter: umbra.args.SamplingPass
---@field src? umbra.Input # What to copy. An image is placed by its centre, and what has no size by its origin.
---@field count? integer # How many. From 0 to 1e6.
---@field seed? integer # Picks the places, angles and scales. Default: 0.
---@field angle? umbra.Vector # Degrees clockwise: a number, or {least, most}. From -1e7 to 1e7. Default: 0.
---@field scale? umbra.Vector # A number, or {least, most}. From 1e-06 to 1e6. Default: 1.
---@field mask? umbra.Input # Stretched over the frame, its red times its alpha is the chance that a copy there is kept.
---@field mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add" # How each copy blends with those before. Copies of a field, such as heights, take `"lighten"` by default. Default: "normal".
---@field edge? "clear"|"wrap" # With `"wrap"`, what leaves one side enters at the other, so it tiles. Default: "clear".

---Strews copies at random over the frame. Copies of a shape give their union, and those of an image
---or a painted shape lie over each other. One seed gives the same copies on every device, and a
---higher count only adds more.
---@param src? umbra.Input|umbra.args.scatter # What to copy. An image is placed by its centre, and what has no size by its origin.
---@param count? integer|umbra.args.scatter # How many. From 0 to 1e6.
---@param seed? integer|umbra.args.scatter # Picks the places, angles and scales. Default: 0.
---@param angle? umbra.Vector|umbra.args.scatter # Degrees clockwise: a number, or {least, most}. From -1e7 to 1e7. Default: 0.
---@param scale? umbra.Vector|umbra.args.scatter # A number, or {least, most}. From 1e-06 to 1e6. Default: 1.
---@param mask? umbra.Input|umbra.args.scatter # Stretched over the frame, its red times its alpha is the chance that a copy there is kept.
---@param mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add"|umbra.args.scatter # How each copy blends with those before. Copies of a field, such as heights, take `"lighten"` by default. Default: "normal".
---@param edge? "clear"|"wrap"|umbra.args.scatter # With `"wrap"`, what leaves one side enters at the other, so it tiles. Default: "clear".
---@param named? umbra.args.scatter
---@return umbra.Recipe
function Generators:scatter(src, count, seed, angle, scale, mask, mode, edge, named) end

---Strews copies at random over the frame. Copies of a shape give their union, and those of an image
---or a painted shape lie over each other. One seed gives the same copies on every device, and a
---higher count only adds more.
---@param count? integer|umbra.args.scatter # How many. From 0 to 1e6.
---@param seed? integer|umbra.args.scatter # Picks the places, angles and scales. Default: 0.
---@param angle? umbra.Vector|umbra.args.scatter # Degrees clockwise: a number, or {least, most}. From -1e7 to 1e7. Default: 0.
---@param scale? umbra.Vector|umbra.args.scatter # A number, or {least, most}. From 1e-06 to 1e6. Default: 1.
---@param mask? umbra.Input|umbra.args.scatter # Stretched over the frame, its red times its alpha is the chance that a copy there is kept.
---@param mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add"|umbra.args.scatter # How each copy blends with those before. Copies of a field, such as heights, take `"lighten"` by default. Default: "normal".
---@param edge? "clear"|"wrap"|umbra.args.scatter # With `"wrap"`, what leaves one side enters at the other, so it tiles. Default: "clear".
---@param named? umbra.args.scatter
---@return umbra.Recipe
function Filters:scatter(count, seed, angle, scale, mask, mode, edge, named) end

---@class umbra.args.tile: umbra.args.SamplingPass
---@field src? umbra.Input # What to repeat.
---@field cell? umbra.Vector # The grid's spacing: a number or {w, h}. Without it, the size of `src`. From above 0 to 1e9.
---@field offset? number # How far each row lies right of the one above, in cells. 0.5 lays bricks. From -1000 to 1000. Default: 0.

---Repeats on an endless grid, whose first cell starts at the origin. A shape or a layer may reach
---into the eight cells around that one, so it may be centred on the origin too.
---@param src? umbra.Input|umbra.args.tile # What to repeat.
---@param cell? umbra.Vector|umbra.args.tile # The grid's spacing: a number or {w, h}. Without it, the size of `src`. From above 0 to 1e9.
---@param offset? number|umbra.args.tile # How far each row lies right of the one above, in cells. 0.5 lays bricks. From -1000 to 1000. Default: 0.
---@param named? umbra.args.tile
---@return umbra.Recipe
function Generators:tile(src, cell, offset, named) end

---Repeats on an endless grid, whose first cell starts at the origin. A shape or a layer may reach
---into the eight cells around that one, so it may be centred on the origin too.
---@param cell? umbra.Vector|umbra.args.tile # The grid's spacing: a number or {w, h}. Without it, the size of `src`. From above 0 to 1e9.
---@param offset? number|umbra.args.tile # How far each row lies right of the one above, in cells. 0.5 lays bricks. From -1000 to 1000. Default: 0.
---@param named? umbra.args.tile
---@return umbra.Recipe
function Filters:tile(cell, offset, named) end

---@class umbra.args.transform: umbra.args.SamplingPass
---@field src? umbra.Input # The image to move.
---@field translate? umbra.Vector # In pixels; whole ones are exact. From -1e9 to 1e9. Default: {0, 0}.
---@field angle? number # In degrees, clockwise. Default: 0.
---@field scale? umbra.Vector # A number or {x, y}; a negative one mirrors. Default: 1.
---@field pivot? umbra.Vector # The point that scaling and turning leave in place. Without it, the centre. From -1e9 to 1e9.
---@field matrix? number[]|number[][] # A last step, from (x, y, 1) to the result: 3 x 3, by columns. It may have perspective.

---Scales, turns and then moves an image, and keeps its size. What it uncovers is transparent,
---unless `edge` says otherwise. It is antialiased where it shrinks, unless `filter` is nearest.
---@param src? umbra.Input|umbra.args.transform # The image to move.
---@param translate? umbra.Vector|umbra.args.transform # In pixels; whole ones are exact. From -1e9 to 1e9. Default: {0, 0}.
---@param angle? number|umbra.args.transform # In degrees, clockwise. Default: 0.
---@param scale? umbra.Vector|umbra.args.transform # A number or {x, y}; a negative one mirrors. Default: 1.
---@param pivot? umbra.Vector|umbra.args.transform # The point that scaling and turning leave in place. Without it, the centre. From -1e9 to 1e9.
---@param matrix? number[]|number[][]|umbra.args.transform # A last step, from (x, y, 1) to the result: 3 x 3, by columns. It may have perspective.
---@param named? umbra.args.transform
---@return umbra.Recipe
function Generators:transform(src, translate, angle, scale, pivot, matrix, named) end

---Scales, turns and then moves an image, and keeps its size. What it uncovers is transparent,
---unless `edge` says otherwise. It is antialiased where it shrinks, unless `filter` is nearest.
---@param translate? umbra.Vector|umbra.args.transform # In pixels; whole ones are exact. From -1e9 to 1e9. Default: {0, 0}.
---@param angle? number|umbra.args.transform # In degrees, clockwise. Default: 0.
---@param scale? umbra.Vector|umbra.args.transform # A number or {x, y}; a negative one mirrors. Default: 1.
---@param pivot? umbra.Vector|umbra.args.transform # The point that scaling and turning leave in place. Without it, the centre. From -1e9 to 1e9.
---@param matrix? number[]|number[][]|umbra.args.transform # A last step, from (x, y, 1) to the result: 3 x 3, by columns. It may have perspective.
---@param named? umbra.args.transform
---@return umbra.Recipe
function Filters:transform(translate, angle, scale, pivot, matrix, named) end
