---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.arc: umbra.args.Pass
---@field center? umbra.Vector|umbra.Input # The circle's centre.
---@field radius? number|umbra.Input # The circle's radius. From 0 to 1e9.
---@field sweep? number|umbra.Input # The angle that the arc covers, in degrees. Positive is clockwise. From -360 to 360.
---@field width? number|umbra.Input # The stroke's full width. From 0 to 1e9. Default: 0.
---@field angle? number|umbra.Input # Where it starts, in degrees clockwise from the top. From -1e7 to 1e7. Default: 0.
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.

---The distance to a stroke along part of a circle, with round ends, in pixels, negative inside.
---@param center? umbra.Vector|umbra.Input|umbra.args.arc # The circle's centre.
---@param radius? number|umbra.Input|umbra.args.arc # The circle's radius. From 0 to 1e9.
---@param sweep? number|umbra.Input|umbra.args.arc # The angle that the arc covers, in degrees. Positive is clockwise. From -360 to 360.
---@param width? number|umbra.Input|umbra.args.arc # The stroke's full width. From 0 to 1e9. Default: 0.
---@param angle? number|umbra.Input|umbra.args.arc # Where it starts, in degrees clockwise from the top. From -1e7 to 1e7. Default: 0.
---@param warp? umbra.Vector|umbra.Input|umbra.args.arc # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.arc
---@return umbra.Recipe
function Generators:arc(center, radius, sweep, width, angle, warp, named) end

---The distance to a stroke along part of a circle, with round ends, in pixels, negative inside.
---@param radius? number|umbra.Input|umbra.args.arc # The circle's radius. From 0 to 1e9.
---@param sweep? number|umbra.Input|umbra.args.arc # The angle that the arc covers, in degrees. Positive is clockwise. From -360 to 360.
---@param width? number|umbra.Input|umbra.args.arc # The stroke's full width. From 0 to 1e9. Default: 0.
---@param angle? number|umbra.Input|umbra.args.arc # Where it starts, in degrees clockwise from the top. From -1e7 to 1e7. Default: 0.
---@param warp? umbra.Vector|umbra.Input|umbra.args.arc # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.arc
---@return umbra.Recipe
function Filters:arc(radius, sweep, width, angle, warp, named) end

---@class umbra.args.bezier: umbra.args.Pass
---@field a? umbra.Vector|umbra.Input # The start point.
---@field control_a? umbra.Vector|umbra.Input # The control point next to `a`.
---@field control_b? umbra.Vector|umbra.Input # The control point next to `b`.
---@field b? umbra.Vector|umbra.Input # The end point.
---@field radius? number|umbra.Input # Half the stroke's width. From 0 to 1e9. Default: 0.
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.

---The distance to a stroke along a cubic Bezier curve, in pixels, negative inside. For a quadratic
---curve with the control point c, use control_a = a + 2/3 (c - a) and control_b = b + 2/3 (c - b).
---@param a? umbra.Vector|umbra.Input|umbra.args.bezier # The start point.
---@param control_a? umbra.Vector|umbra.Input|umbra.args.bezier # The control point next to `a`.
---@param control_b? umbra.Vector|umbra.Input|umbra.args.bezier # The control point next to `b`.
---@param b? umbra.Vector|umbra.Input|umbra.args.bezier # The end point.
---@param radius? number|umbra.Input|umbra.args.bezier # Half the stroke's width. From 0 to 1e9. Default: 0.
---@param warp? umbra.Vector|umbra.Input|umbra.args.bezier # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.bezier
---@return umbra.Recipe
function Generators:bezier(a, control_a, control_b, b, radius, warp, named) end

---The distance to a stroke along a cubic Bezier curve, in pixels, negative inside. For a quadratic
---curve with the control point c, use control_a = a + 2/3 (c - a) and control_b = b + 2/3 (c - b).
---@param control_a? umbra.Vector|umbra.Input|umbra.args.bezier # The control point next to `a`.
---@param control_b? umbra.Vector|umbra.Input|umbra.args.bezier # The control point next to `b`.
---@param b? umbra.Vector|umbra.Input|umbra.args.bezier # The end point.
---@param radius? number|umbra.Input|umbra.args.bezier # Half the stroke's width. From 0 to 1e9. Default: 0.
---@param warp? umbra.Vector|umbra.Input|umbra.args.bezier # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.bezier
---@return umbra.Recipe
function Filters:bezier(control_a, control_b, b, radius, warp, named) end

---@class umbra.args.box: umbra.args.Pass
---@field center? umbra.Vector|umbra.Input # Its centre.
---@field extent? umbra.Vector|umbra.Input # Its full width and height. From 0 to 1e9.
---@field corner? number|umbra.Input # The radius of its corners, up to half the shorter side. From 0 to 1e9. Default: 0.
---@field angle? number|umbra.Input # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.

---The distance to a rectangle, in pixels, negative inside.
---@param center? umbra.Vector|umbra.Input|umbra.args.box # Its centre.
---@param extent? umbra.Vector|umbra.Input|umbra.args.box # Its full width and height. From 0 to 1e9.
---@param corner? number|umbra.Input|umbra.args.box # The radius of its corners, up to half the shorter side. From 0 to 1e9. Default: 0.
---@param angle? number|umbra.Input|umbra.args.box # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@param warp? umbra.Vector|umbra.Input|umbra.args.box # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.box
---@return umbra.Recipe
function Generators:box(center, extent, corner, angle, warp, named) end

---The distance to a rectangle, in pixels, negative inside.
---@param extent? umbra.Vector|umbra.Input|umbra.args.box # Its full width and height. From 0 to 1e9.
---@param corner? number|umbra.Input|umbra.args.box # The radius of its corners, up to half the shorter side. From 0 to 1e9. Default: 0.
---@param angle? number|umbra.Input|umbra.args.box # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@param warp? umbra.Vector|umbra.Input|umbra.args.box # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.box
---@return umbra.Recipe
function Filters:box(extent, corner, angle, warp, named) end

---@class umbra.args.circle: umbra.args.Pass
---@field center? umbra.Vector|umbra.Input # Its centre.
---@field radius? number|umbra.Input # Its radius. From 0 to 1e9.
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.

---The distance to a circle, in pixels, negative inside.
---@param center? umbra.Vector|umbra.Input|umbra.args.circle # Its centre.
---@param radius? number|umbra.Input|umbra.args.circle # Its radius. From 0 to 1e9.
---@param warp? umbra.Vector|umbra.Input|umbra.args.circle # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.circle
---@return umbra.Recipe
function Generators:circle(center, radius, warp, named) end

---The distance to a circle, in pixels, negative inside.
---@param radius? number|umbra.Input|umbra.args.circle # Its radius. From 0 to 1e9.
---@param warp? umbra.Vector|umbra.Input|umbra.args.circle # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.circle
---@return umbra.Recipe
function Filters:circle(radius, warp, named) end

---@class umbra.args.cut: umbra.args.Pass
---@field a? number|umbra.Input # The shape to cut from, as a distance field.
---@field b? number|umbra.Input # The shape to remove.
---@field blend? number|umbra.Input # Rounds the joint wherever a and -b differ by less than this. From 0 to 1e9. Default: 0.

---Subtracts one shape from another: max(a, -b).
---@param a? number|umbra.Input|umbra.args.cut # The shape to cut from, as a distance field.
---@param b? number|umbra.Input|umbra.args.cut # The shape to remove.
---@param blend? number|umbra.Input|umbra.args.cut # Rounds the joint wherever a and -b differ by less than this. From 0 to 1e9. Default: 0.
---@param named? umbra.args.cut
---@return umbra.Recipe
function Generators:cut(a, b, blend, named) end

---Subtracts one shape from another: max(a, -b).
---@param b? number|umbra.Input|umbra.args.cut # The shape to remove.
---@param blend? number|umbra.Input|umbra.args.cut # Rounds the joint wherever a and -b differ by less than this. From 0 to 1e9. Default: 0.
---@param named? umbra.args.cut
---@return umbra.Recipe
function Filters:cut(b, blend, named) end

---@class umbra.args.distance: umbra.args.SamplingPass
---@field mask? umbra.Input # The mask. A pixel is inside if its first channel is at or above `threshold`.
---@field threshold? number # The lowest value that counts as inside. Default: 0.5.
---@field signed? boolean # If true, distances are negative inside, and are measured to the mask's outline, which an antialiased mask locates to a fraction of a pixel. If false, the result is the distance from each pixel's centre to the centre of the nearest pixel inside. Default: true.

---The exact Euclidean distance to a mask, in pixels. An empty mask gives a large finite value. With
---`edge = "wrap"` the result tiles. With `edge = "clear"`, everything beyond the image counts as
---outside the mask.
---@param mask? umbra.Input|umbra.args.distance # The mask. A pixel is inside if its first channel is at or above `threshold`.
---@param threshold? number|umbra.args.distance # The lowest value that counts as inside. Default: 0.5.
---@param signed? boolean|umbra.args.distance # If true, distances are negative inside, and are measured to the mask's outline, which an antialiased mask locates to a fraction of a pixel. If false, the result is the distance from each pixel's centre to the centre of the nearest pixel inside. Default: true.
---@param named? umbra.args.distance
---@return umbra.Recipe
function Generators:distance(mask, threshold, signed, named) end

---The exact Euclidean distance to a mask, in pixels. An empty mask gives a large finite value. With
---`edge = "wrap"` the result tiles. With `edge = "clear"`, everything beyond the image counts as
---outside the mask.
---@param threshold? number|umbra.args.distance # The lowest value that counts as inside. Default: 0.5.
---@param signed? boolean|umbra.args.distance # If true, distances are negative inside, and are measured to the mask's outline, which an antialiased mask locates to a fraction of a pixel. If false, the result is the distance from each pixel's centre to the centre of the nearest pixel inside. Default: true.
---@param named? umbra.args.distance
---@return umbra.Recipe
function Filters:distance(threshold, signed, named) end

---@class umbra.args.ellipse: umbra.args.Pass
---@field center? umbra.Vector|umbra.Input # Its centre.
---@field extent? umbra.Vector|umbra.Input # Its full width and height. From 0 to 1e9.
---@field angle? number|umbra.Input # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.

---The distance to an ellipse, in pixels, negative inside.
---@param center? umbra.Vector|umbra.Input|umbra.args.ellipse # Its centre.
---@param extent? umbra.Vector|umbra.Input|umbra.args.ellipse # Its full width and height. From 0 to 1e9.
---@param angle? number|umbra.Input|umbra.args.ellipse # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@param warp? umbra.Vector|umbra.Input|umbra.args.ellipse # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.ellipse
---@return umbra.Recipe
function Generators:ellipse(center, extent, angle, warp, named) end

---The distance to an ellipse, in pixels, negative inside.
---@param extent? umbra.Vector|umbra.Input|umbra.args.ellipse # Its full width and height. From 0 to 1e9.
---@param angle? number|umbra.Input|umbra.args.ellipse # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@param warp? umbra.Vector|umbra.Input|umbra.args.ellipse # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.ellipse
---@return umbra.Recipe
function Filters:ellipse(extent, angle, warp, named) end

---@class umbra.args.fill: umbra.args.Pass
---@field field? number|umbra.Input # Distances in pixels, negative inside.
---@field color? umbra.Color|umbra.Input # The colour to paint with. Default: "#ffffff".
---@field background? umbra.Color|umbra.Input # The colour or image to paint over. Default: "#00000000".
---@field feather? number|umbra.Input # The width of the soft edge, in pixels. From 0 to 1e9. Default: 1.

---Paints the inside of a shape over a background, with coverage 0.5 - field / feather.
---@param field? number|umbra.Input|umbra.args.fill # Distances in pixels, negative inside.
---@param color? umbra.Color|umbra.Input|umbra.args.fill # The colour to paint with. Default: "#ffffff".
---@param background? umbra.Color|umbra.Input|umbra.args.fill # The colour or image to paint over. Default: "#00000000".
---@param feather? number|umbra.Input|umbra.args.fill # The width of the soft edge, in pixels. From 0 to 1e9. Default: 1.
---@param named? umbra.args.fill
---@return umbra.Recipe
function Generators:fill(field, color, background, feather, named) end

---Paints the inside of a shape over a background, with coverage 0.5 - field / feather.
---@param color? umbra.Color|umbra.Input|umbra.args.fill # The colour to paint with. Default: "#ffffff".
---@param background? umbra.Color|umbra.Input|umbra.args.fill # The colour or image to paint over. Default: "#00000000".
---@param feather? number|umbra.Input|umbra.args.fill # The width of the soft edge, in pixels. From 0 to 1e9. Default: 1.
---@param named? umbra.args.fill
---@return umbra.Recipe
function Filters:fill(color, background, feather, named) end

---@class umbra.args.glow: umbra.args.Pass
---@field field? number|umbra.Input # Distances in pixels, negative inside.
---@field color? umbra.Color|umbra.Input # The colour of the glow or shadow.
---@field radius? number|umbra.Input # How far the glow extends beyond the shape, in pixels. From 0 to 1e9.
---@field background? umbra.Color|umbra.Input # The colour or image to paint over. Default: "#00000000".

---Paints a shape and a soft falloff around it, with coverage (1 - smoothstep(0, radius, field)) ^
---2. For a drop shadow, apply it to a shifted copy of the shape.
---@param field? number|umbra.Input|umbra.args.glow # Distances in pixels, negative inside.
---@param color? umbra.Color|umbra.Input|umbra.args.glow # The colour of the glow or shadow.
---@param radius? number|umbra.Input|umbra.args.glow # How far the glow extends beyond the shape, in pixels. From 0 to 1e9.
---@param background? umbra.Color|umbra.Input|umbra.args.glow # The colour or image to paint over. Default: "#00000000".
---@param named? umbra.args.glow
---@return umbra.Recipe
function Generators:glow(field, color, radius, background, named) end

---Paints a shape and a soft falloff around it, with coverage (1 - smoothstep(0, radius, field)) ^
---2. For a drop shadow, apply it to a shifted copy of the shape.
---@param color? umbra.Color|umbra.Input|umbra.args.glow # The colour of the glow or shadow.
---@param radius? number|umbra.Input|umbra.args.glow # How far the glow extends beyond the shape, in pixels. From 0 to 1e9.
---@param background? umbra.Color|umbra.Input|umbra.args.glow # The colour or image to paint over. Default: "#00000000".
---@param named? umbra.args.glow
---@return umbra.Recipe
function Filters:glow(color, radius, background, named) end

---@class umbra.args.grow: umbra.args.Pass
---@field field? number|umbra.Input # Distances in pixels, negative inside.
---@field amount? number|umbra.Input # The distance in pixels. A negative amount shrinks the shape.

---Moves a shape's edge outwards, which rounds its corners: field - amount.
---@param field? number|umbra.Input|umbra.args.grow # Distances in pixels, negative inside.
---@param amount? number|umbra.Input|umbra.args.grow # The distance in pixels. A negative amount shrinks the shape.
---@param named? umbra.args.grow
---@return umbra.Recipe
function Generators:grow(field, amount, named) end

---Moves a shape's edge outwards, which rounds its corners: field - amount.
---@param amount? number|umbra.Input|umbra.args.grow # The distance in pixels. A negative amount shrinks the shape.
---@param named? umbra.args.grow
---@return umbra.Recipe
function Filters:grow(amount, named) end

---@class umbra.args.intersect: umbra.args.Pass
---@field a? number|umbra.Input # One shape, as a distance field.
---@field b? number|umbra.Input # The other shape.
---@field blend? number|umbra.Input # Rounds the joint wherever a and b differ by less than this. From 0 to 1e9. Default: 0.

---The intersection of two shapes: max(a, b).
---@param a? number|umbra.Input|umbra.args.intersect # One shape, as a distance field.
---@param b? number|umbra.Input|umbra.args.intersect # The other shape.
---@param blend? number|umbra.Input|umbra.args.intersect # Rounds the joint wherever a and b differ by less than this. From 0 to 1e9. Default: 0.
---@param named? umbra.args.intersect
---@return umbra.Recipe
function Generators:intersect(a, b, blend, named) end

---The intersection of two shapes: max(a, b).
---@param b? number|umbra.Input|umbra.args.intersect # The other shape.
---@param blend? number|umbra.Input|umbra.args.intersect # Rounds the joint wherever a and b differ by less than this. From 0 to 1e9. Default: 0.
---@param named? umbra.args.intersect
---@return umbra.Recipe
function Filters:intersect(b, blend, named) end

---@class umbra.args.outline: umbra.args.Pass
---@field field? number|umbra.Input # Distances in pixels, negative inside.
---@field width? number|umbra.Input # The band's full width, in pixels. From 0 to 1e9.

---A band centred on a shape's edge: abs(field) - width / 2.
---@param field? number|umbra.Input|umbra.args.outline # Distances in pixels, negative inside.
---@param width? number|umbra.Input|umbra.args.outline # The band's full width, in pixels. From 0 to 1e9.
---@param named? umbra.args.outline
---@return umbra.Recipe
function Generators:outline(field, width, named) end

---A band centred on a shape's edge: abs(field) - width / 2.
---@param width? number|umbra.Input|umbra.args.outline # The band's full width, in pixels. From 0 to 1e9.
---@param named? umbra.args.outline
---@return umbra.Recipe
function Filters:outline(width, named) end

---@class umbra.args.path: umbra.args.SamplingPass
---@field d? string # The commands, as in the `d` attribute of a `<path>`.
---@field rule? "nonzero"|"evenodd"|"none" # SVG's `fill-rule`, which decides what is inside. With `"none"` nothing is inside, and open contours are not closed. To draw those with joins, caps and dashes, use `stroke`. Default: "nonzero".

---The distance to SVG path data, in pixels, negative inside. Where contours overlap, distances are
---measured to the outline of the whole filled area. Use `place` to scale an icon.
---@param d? string|umbra.args.path # The commands, as in the `d` attribute of a `<path>`.
---@param rule? "nonzero"|"evenodd"|"none"|umbra.args.path # SVG's `fill-rule`, which decides what is inside. With `"none"` nothing is inside, and open contours are not closed. To draw those with joins, caps and dashes, use `stroke`. Default: "nonzero".
---@param named? umbra.args.path
---@return umbra.Recipe
function Generators:path(d, rule, named) end

---@class umbra.args.polygon: umbra.args.Pass
---@field points? any # The vertices, as {{x, y}, ...} or {x, y, x, y, ...}. It may also be a list of such outlines, such as {outer, hole}. An empty list gives a large finite distance everywhere.
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.

---The distance to a closed polygon, in pixels, negative inside. The polygon may be concave, and
---have either winding order. Where it crosses itself, the even-odd rule decides what is inside.
---@param points? any|umbra.args.polygon # The vertices, as {{x, y}, ...} or {x, y, x, y, ...}. It may also be a list of such outlines, such as {outer, hole}. An empty list gives a large finite distance everywhere.
---@param warp? umbra.Vector|umbra.Input|umbra.args.polygon # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.polygon
---@return umbra.Recipe
function Generators:polygon(points, warp, named) end

---@class umbra.args.segment: umbra.args.Pass
---@field a? umbra.Vector|umbra.Input # One end.
---@field b? umbra.Vector|umbra.Input # The other end.
---@field radius? number|umbra.Input # Half the stroke's width. From 0 to 1e9. Default: 0.
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.

---The distance to a straight stroke with round ends, in pixels, negative inside.
---@param a? umbra.Vector|umbra.Input|umbra.args.segment # One end.
---@param b? umbra.Vector|umbra.Input|umbra.args.segment # The other end.
---@param radius? number|umbra.Input|umbra.args.segment # Half the stroke's width. From 0 to 1e9. Default: 0.
---@param warp? umbra.Vector|umbra.Input|umbra.args.segment # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.segment
---@return umbra.Recipe
function Generators:segment(a, b, radius, warp, named) end

---The distance to a straight stroke with round ends, in pixels, negative inside.
---@param b? umbra.Vector|umbra.Input|umbra.args.segment # The other end.
---@param radius? number|umbra.Input|umbra.args.segment # Half the stroke's width. From 0 to 1e9. Default: 0.
---@param warp? umbra.Vector|umbra.Input|umbra.args.segment # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.segment
---@return umbra.Recipe
function Filters:segment(b, radius, warp, named) end

---@class umbra.args.star: umbra.args.Pass
---@field center? umbra.Vector|umbra.Input # Its centre.
---@field radius? number|umbra.Input # The distance from the centre to each tip. From 0 to 1e9.
---@field points? integer # How many tips it has. From 2 to 10000. Default: 5.
---@field inner? number|umbra.Input # The distance from the centre to each notch, as a fraction of `radius`. A value of cos(180 / points), in degrees, makes a regular polygon. From 0 to 1. Default: 0.5.
---@field angle? number|umbra.Input # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.

---The distance to a star with one tip at the top, in pixels, negative inside.
---@param center? umbra.Vector|umbra.Input|umbra.args.star # Its centre.
---@param radius? number|umbra.Input|umbra.args.star # The distance from the centre to each tip. From 0 to 1e9.
---@param points? integer|umbra.args.star # How many tips it has. From 2 to 10000. Default: 5.
---@param inner? number|umbra.Input|umbra.args.star # The distance from the centre to each notch, as a fraction of `radius`. A value of cos(180 / points), in degrees, makes a regular polygon. From 0 to 1. Default: 0.5.
---@param angle? number|umbra.Input|umbra.args.star # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@param warp? umbra.Vector|umbra.Input|umbra.args.star # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.star
---@return umbra.Recipe
function Generators:star(center, radius, points, inner, angle, warp, named) end

---The distance to a star with one tip at the top, in pixels, negative inside.
---@param radius? number|umbra.Input|umbra.args.star # The distance from the centre to each tip. From 0 to 1e9.
---@param points? integer|umbra.args.star # How many tips it has. From 2 to 10000. Default: 5.
---@param inner? number|umbra.Input|umbra.args.star # The distance from the centre to each notch, as a fraction of `radius`. A value of cos(180 / points), in degrees, makes a regular polygon. From 0 to 1. Default: 0.5.
---@param angle? number|umbra.Input|umbra.args.star # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@param warp? umbra.Vector|umbra.Input|umbra.args.star # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.star
---@return umbra.Recipe
function Filters:star(radius, points, inner, angle, warp, named) end

---@class umbra.args.stroke: umbra.args.SamplingPass
---@field d? string # The commands, as in the `d` attribute of a `<path>`.
---@field width? number # The stroke's full width, in pixels. From 0 to 1e9. Default: 1.
---@field join? "round"|"miter"|"bevel" # The shape of its corners. Default: "round".
---@field cap? "round"|"butt"|"square" # The shape of the ends of the stroke, and of each dash. Default: "round".
---@field dash? any # Alternating lengths of dashes and gaps, such as {6, 3}, or one number for both. With round caps, a dash of length 0 is a dot.
---@field dash_offset? number # How far into the dash pattern each contour starts. From -1e9 to 1e9. Default: 0.
---@field miter_limit? number # A miter that would be longer than this multiple of `width` becomes a bevel. From 1 to 1e6. Default: 4.

---The distance to the stroke of SVG path data, in pixels, negative inside. Its joins, caps and
---dashes are SVG's.
---@param d? string|umbra.args.stroke # The commands, as in the `d` attribute of a `<path>`.
---@param width? number|umbra.args.stroke # The stroke's full width, in pixels. From 0 to 1e9. Default: 1.
---@param join? "round"|"miter"|"bevel"|umbra.args.stroke # The shape of its corners. Default: "round".
---@param cap? "round"|"butt"|"square"|umbra.args.stroke # The shape of the ends of the stroke, and of each dash. Default: "round".
---@param dash? any|umbra.args.stroke # Alternating lengths of dashes and gaps, such as {6, 3}, or one number for both. With round caps, a dash of length 0 is a dot.
---@param dash_offset? number|umbra.args.stroke # How far into the dash pattern each contour starts. From -1e9 to 1e9. Default: 0.
---@param miter_limit? number|umbra.args.stroke # A miter that would be longer than this multiple of `width` becomes a bevel. From 1 to 1e6. Default: 4.
---@param named? umbra.args.stroke
---@return umbra.Recipe
function Generators:stroke(d, width, join, cap, dash, dash_offset, miter_limit, named) end

---@class umbra.args.text: umbra.args.SamplingPass
---@field text? string # UTF-8, of any script and direction. A newline starts a line, and a word may break at a soft hyphen, U+00AD. A tab is four spaces, and other control characters draw nothing.
---@field font? string|string[]|umbra.Font # A font file, a family such as "DejaVu Serif:bold", or a list of those. Each character uses the first font that has it, and falls back to the system's fonts. By default, the system's sans-serif.
---@field height? number # The font size: the height of an em, in pixels. From above 0 to 1e6. Default: 16.
---@field at? umbra.Vector # The position of the point that `anchor` names. From -1e9 to 1e9. Default: {0, 0}.
---@field anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"|"baseline_left"|"baseline"|"baseline_right" # A point on the text's bounding box. The baseline anchors use the first line's baseline. Default: "top_left".
---@field align? "start"|"left"|"center"|"right" # How the lines are aligned within the box. `"start"` is left, or right in a right-to-left paragraph. Default: "start".
---@field width? number # The width of the box, in pixels. Longer lines wrap. From above 0 to 1e9.
---@field line_height? number # The distance between baselines, in ems. By default, the font's own. From 0 to 1000.

---The distance to the outlines of shaped text, in pixels, negative inside.
---@param text? string|umbra.args.text # UTF-8, of any script and direction. A newline starts a line, and a word may break at a soft hyphen, U+00AD. A tab is four spaces, and other control characters draw nothing.
---@param font? string|string[]|umbra.Font|umbra.args.text # A font file, a family such as "DejaVu Serif:bold", or a list of those. Each character uses the first font that has it, and falls back to the system's fonts. By default, the system's sans-serif.
---@param height? number|umbra.args.text # The font size: the height of an em, in pixels. From above 0 to 1e6. Default: 16.
---@param at? umbra.Vector|umbra.args.text # The position of the point that `anchor` names. From -1e9 to 1e9. Default: {0, 0}.
---@param anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"|"baseline_left"|"baseline"|"baseline_right"|umbra.args.text # A point on the text's bounding box. The baseline anchors use the first line's baseline. Default: "top_left".
---@param align? "start"|"left"|"center"|"right"|umbra.args.text # How the lines are aligned within the box. `"start"` is left, or right in a right-to-left paragraph. Default: "start".
---@param width? number|umbra.args.text # The width of the box, in pixels. Longer lines wrap. From above 0 to 1e9.
---@param line_height? number|umbra.args.text # The distance between baselines, in ems. By default, the font's own. From 0 to 1000.
---@param named? umbra.args.text
---@return umbra.Recipe
function Generators:text(text, font, height, at, anchor, align, width, line_height, named) end

---@class umbra.args.union: umbra.args.Pass
---@field a? number|umbra.Input # One shape, as a distance field.
---@field b? number|umbra.Input # The other shape.
---@field blend? number|umbra.Input # Rounds the joint wherever a and b differ by less than this. From 0 to 1e9. Default: 0.

---The union of two shapes: min(a, b).
---@param a? number|umbra.Input|umbra.args.union # One shape, as a distance field.
---@param b? number|umbra.Input|umbra.args.union # The other shape.
---@param blend? number|umbra.Input|umbra.args.union # Rounds the joint wherever a and b differ by less than this. From 0 to 1e9. Default: 0.
---@param named? umbra.args.union
---@return umbra.Recipe
function Generators:union(a, b, blend, named) end

---The union of two shapes: min(a, b).
---@param b? number|umbra.Input|umbra.args.union # The other shape.
---@param blend? number|umbra.Input|umbra.args.union # Rounds the joint wherever a and b differ by less than this. From 0 to 1e9. Default: 0.
---@param named? umbra.args.union
---@return umbra.Recipe
function Filters:union(b, blend, named) end
