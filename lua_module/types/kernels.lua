---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@alias umbra.args.Input umbra.Image|umbra.Recipe

---@class umbra.args.Pass
---@field size? integer[] {width, height}, where no input gives one

---@class umbra.args.SamplingPass: umbra.args.Pass
---@field edge? "clamp"|"wrap"|"mirror"|"clear" What lies beyond the image.
---@field filter? "linear"|"nearest" What lies between its pixels.

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.abs: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The values.

---Drops the sign of each channel, and keeps alpha.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.abs # The values.
---@param named? umbra.args.abs
---@return umbra.Recipe
function Generators:abs(src, named) end

---Drops the sign of each channel, and keeps alpha.
---@param named? umbra.args.abs
---@return umbra.Recipe
function Filters:abs(named) end

---@class umbra.args.add: umbra.args.Pass
---@field a? number|number[]|string|umbra.args.Input # The first term.
---@field b? number|number[]|string|umbra.args.Input # The second.

---a + b, with a's alpha.
---@param a? number|number[]|string|umbra.args.Input|umbra.args.add # The first term.
---@param b? number|number[]|string|umbra.args.Input|umbra.args.add # The second.
---@param named? umbra.args.add
---@return umbra.Recipe
function Generators:add(a, b, named) end

---a + b, with a's alpha.
---@param b? number|number[]|string|umbra.args.Input|umbra.args.add # The second.
---@param named? umbra.args.add
---@return umbra.Recipe
function Filters:add(b, named) end

---@class umbra.args.arc: umbra.args.Pass
---@field center? number|number[]|umbra.args.Input # The circle's centre.
---@field radius? number|umbra.args.Input # The circle's radius. From 0 to 1e9.
---@field sweep? number|umbra.args.Input # Degrees that it covers, clockwise if positive. From -360 to 360.
---@field width? number|umbra.args.Input # The stroke's full width. From 0 to 1e9. Default: 0.
---@field angle? number|umbra.args.Input # Where it starts, in degrees clockwise from the top. From -1e7 to 1e7. Default: 0.
---@field warp? number|number[]|umbra.args.Input # An offset in pixels, added to the position. Default: {0, 0}.

---The distance to a stroke along part of a circle, with round ends, in pixels, negative inside.
---@param center? number|number[]|umbra.args.Input|umbra.args.arc # The circle's centre.
---@param radius? number|umbra.args.Input|umbra.args.arc # The circle's radius. From 0 to 1e9.
---@param sweep? number|umbra.args.Input|umbra.args.arc # Degrees that it covers, clockwise if positive. From -360 to 360.
---@param width? number|umbra.args.Input|umbra.args.arc # The stroke's full width. From 0 to 1e9. Default: 0.
---@param angle? number|umbra.args.Input|umbra.args.arc # Where it starts, in degrees clockwise from the top. From -1e7 to 1e7. Default: 0.
---@param warp? number|number[]|umbra.args.Input|umbra.args.arc # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.arc
---@return umbra.Recipe
function Generators:arc(center, radius, sweep, width, angle, warp, named) end

---The distance to a stroke along part of a circle, with round ends, in pixels, negative inside.
---@param radius? number|umbra.args.Input|umbra.args.arc # The circle's radius. From 0 to 1e9.
---@param sweep? number|umbra.args.Input|umbra.args.arc # Degrees that it covers, clockwise if positive. From -360 to 360.
---@param width? number|umbra.args.Input|umbra.args.arc # The stroke's full width. From 0 to 1e9. Default: 0.
---@param angle? number|umbra.args.Input|umbra.args.arc # Where it starts, in degrees clockwise from the top. From -1e7 to 1e7. Default: 0.
---@param warp? number|number[]|umbra.args.Input|umbra.args.arc # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.arc
---@return umbra.Recipe
function Filters:arc(radius, sweep, width, angle, warp, named) end

---@class umbra.args.bezier: umbra.args.Pass
---@field a? number|number[]|umbra.args.Input # Where it starts.
---@field control_a? number|number[]|umbra.args.Input # The point that it sets out towards.
---@field control_b? number|number[]|umbra.args.Input # The point that it arrives from.
---@field b? number|number[]|umbra.args.Input # Where it ends.
---@field radius? number|umbra.args.Input # Half the stroke's width. From 0 to 1e9. Default: 0.
---@field warp? number|number[]|umbra.args.Input # An offset in pixels, added to the position. Default: {0, 0}.

---The distance to a stroke along a cubic Bezier curve, in pixels, negative inside. For a quadratic
---curve, put each control two thirds of the way from its end to the one control.
---@param a? number|number[]|umbra.args.Input|umbra.args.bezier # Where it starts.
---@param control_a? number|number[]|umbra.args.Input|umbra.args.bezier # The point that it sets out towards.
---@param control_b? number|number[]|umbra.args.Input|umbra.args.bezier # The point that it arrives from.
---@param b? number|number[]|umbra.args.Input|umbra.args.bezier # Where it ends.
---@param radius? number|umbra.args.Input|umbra.args.bezier # Half the stroke's width. From 0 to 1e9. Default: 0.
---@param warp? number|number[]|umbra.args.Input|umbra.args.bezier # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.bezier
---@return umbra.Recipe
function Generators:bezier(a, control_a, control_b, b, radius, warp, named) end

---The distance to a stroke along a cubic Bezier curve, in pixels, negative inside. For a quadratic
---curve, put each control two thirds of the way from its end to the one control.
---@param control_a? number|number[]|umbra.args.Input|umbra.args.bezier # The point that it sets out towards.
---@param control_b? number|number[]|umbra.args.Input|umbra.args.bezier # The point that it arrives from.
---@param b? number|number[]|umbra.args.Input|umbra.args.bezier # Where it ends.
---@param radius? number|umbra.args.Input|umbra.args.bezier # Half the stroke's width. From 0 to 1e9. Default: 0.
---@param warp? number|number[]|umbra.args.Input|umbra.args.bezier # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.bezier
---@return umbra.Recipe
function Filters:bezier(control_a, control_b, b, radius, warp, named) end

---@class umbra.args.blend: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The backdrop.
---@field top? number|number[]|string|umbra.args.Input # What goes over it.
---@field mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add" # How the two colours combine where both show. Default: "normal".
---@field opacity? number|umbra.args.Input # Multiplies the alpha of `top`. From 0 to 1. Default: 1.

---Lays one image over another, by the modes of W3C Compositing Level 1 and `add`. The modes normal,
---add, multiply, darken, lighten and difference take any range; the rest clamp to 0..1.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.blend # The backdrop.
---@param top? number|number[]|string|umbra.args.Input|umbra.args.blend # What goes over it.
---@param mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add"|umbra.args.blend # How the two colours combine where both show. Default: "normal".
---@param opacity? number|umbra.args.Input|umbra.args.blend # Multiplies the alpha of `top`. From 0 to 1. Default: 1.
---@param named? umbra.args.blend
---@return umbra.Recipe
function Generators:blend(src, top, mode, opacity, named) end

---Lays one image over another, by the modes of W3C Compositing Level 1 and `add`. The modes normal,
---add, multiply, darken, lighten and difference take any range; the rest clamp to 0..1.
---@param top? number|number[]|string|umbra.args.Input|umbra.args.blend # What goes over it.
---@param mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add"|umbra.args.blend # How the two colours combine where both show. Default: "normal".
---@param opacity? number|umbra.args.Input|umbra.args.blend # Multiplies the alpha of `top`. From 0 to 1. Default: 1.
---@param named? umbra.args.blend
---@return umbra.Recipe
function Filters:blend(top, mode, opacity, named) end

---@class umbra.args.blur: umbra.args.SamplingPass
---@field src? umbra.args.Input # The image to blur.
---@field sigma? number # The standard deviation, in pixels. 0 changes nothing. From 0 to 1000.

---A Gaussian blur, within 2/255 of the exact one. Its cost hardly depends on sigma.
---@param src? umbra.args.Input|umbra.args.blur # The image to blur.
---@param sigma? number|umbra.args.blur # The standard deviation, in pixels. 0 changes nothing. From 0 to 1000.
---@param named? umbra.args.blur
---@return umbra.Recipe
function Generators:blur(src, sigma, named) end

---A Gaussian blur, within 2/255 of the exact one. Its cost hardly depends on sigma.
---@param sigma? number|umbra.args.blur # The standard deviation, in pixels. 0 changes nothing. From 0 to 1000.
---@param named? umbra.args.blur
---@return umbra.Recipe
function Filters:blur(sigma, named) end

---@class umbra.args.box: umbra.args.Pass
---@field center? number|number[]|umbra.args.Input # Its centre.
---@field extent? number|number[]|umbra.args.Input # Its full width and height. From 0 to 1e9.
---@field corner? number|umbra.args.Input # The radius of its corners, up to half the shorter side. From 0 to 1e9. Default: 0.
---@field angle? number|umbra.args.Input # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@field warp? number|number[]|umbra.args.Input # An offset in pixels, added to the position. Default: {0, 0}.

---The distance to a rectangle, in pixels, negative inside.
---@param center? number|number[]|umbra.args.Input|umbra.args.box # Its centre.
---@param extent? number|number[]|umbra.args.Input|umbra.args.box # Its full width and height. From 0 to 1e9.
---@param corner? number|umbra.args.Input|umbra.args.box # The radius of its corners, up to half the shorter side. From 0 to 1e9. Default: 0.
---@param angle? number|umbra.args.Input|umbra.args.box # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@param warp? number|number[]|umbra.args.Input|umbra.args.box # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.box
---@return umbra.Recipe
function Generators:box(center, extent, corner, angle, warp, named) end

---The distance to a rectangle, in pixels, negative inside.
---@param extent? number|number[]|umbra.args.Input|umbra.args.box # Its full width and height. From 0 to 1e9.
---@param corner? number|umbra.args.Input|umbra.args.box # The radius of its corners, up to half the shorter side. From 0 to 1e9. Default: 0.
---@param angle? number|umbra.args.Input|umbra.args.box # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@param warp? number|number[]|umbra.args.Input|umbra.args.box # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.box
---@return umbra.Recipe
function Filters:box(extent, corner, angle, warp, named) end

---@class umbra.args.brightness: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.
---@field factor? number|umbra.args.Input # Below 1 darkens, above 1 brightens. From 0 to 65504. Default: 1.

---Multiplies colour by a factor and keeps alpha.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.brightness # The image to change.
---@param factor? number|umbra.args.Input|umbra.args.brightness # Below 1 darkens, above 1 brightens. From 0 to 65504. Default: 1.
---@param named? umbra.args.brightness
---@return umbra.Recipe
function Generators:brightness(src, factor, named) end

---Multiplies colour by a factor and keeps alpha.
---@param factor? number|umbra.args.Input|umbra.args.brightness # Below 1 darkens, above 1 brightens. From 0 to 65504. Default: 1.
---@param named? umbra.args.brightness
---@return umbra.Recipe
function Filters:brightness(factor, named) end

---@class umbra.args.channel: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to take it from.
---@field which? "r"|"g"|"b"|"a"|"luma" # The channel, or Rec. 709 luma.

---One channel as a field.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.channel # The image to take it from.
---@param which? "r"|"g"|"b"|"a"|"luma"|umbra.args.channel # The channel, or Rec. 709 luma.
---@param named? umbra.args.channel
---@return umbra.Recipe
function Generators:channel(src, which, named) end

---One channel as a field.
---@param which? "r"|"g"|"b"|"a"|"luma"|umbra.args.channel # The channel, or Rec. 709 luma.
---@param named? umbra.args.channel
---@return umbra.Recipe
function Filters:channel(which, named) end

---@class umbra.args.checker: umbra.args.Pass
---@field cell? number|number[]|umbra.args.Input # The size of a square in pixels, or {width, height}. From 0 to 1e9. Default: 8.
---@field even? number|number[]|string|umbra.args.Input # The colour of the square at the top left. Default: "#ffffff".
---@field odd? number|number[]|string|umbra.args.Input # The colour of its neighbours. Default: "#000000".
---@field warp? number|number[]|umbra.args.Input # An offset in pixels, added to the position. Default: {0, 0}.

---A chequerboard.
---@param cell? number|number[]|umbra.args.Input|umbra.args.checker # The size of a square in pixels, or {width, height}. From 0 to 1e9. Default: 8.
---@param even? number|number[]|string|umbra.args.Input|umbra.args.checker # The colour of the square at the top left. Default: "#ffffff".
---@param odd? number|number[]|string|umbra.args.Input|umbra.args.checker # The colour of its neighbours. Default: "#000000".
---@param warp? number|number[]|umbra.args.Input|umbra.args.checker # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.checker
---@return umbra.Recipe
function Generators:checker(cell, even, odd, warp, named) end

---A chequerboard.
---@param even? number|number[]|string|umbra.args.Input|umbra.args.checker # The colour of the square at the top left. Default: "#ffffff".
---@param odd? number|number[]|string|umbra.args.Input|umbra.args.checker # The colour of its neighbours. Default: "#000000".
---@param warp? number|number[]|umbra.args.Input|umbra.args.checker # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.checker
---@return umbra.Recipe
function Filters:checker(even, odd, warp, named) end

---@class umbra.args.chroma_key: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to key.
---@field color? number|number[]|string|umbra.args.Input # The backdrop's colour. Default: "#00ff00".
---@field tolerance? number|umbra.args.Input # Colours this near to it vanish. From 0 to 65504. Default: 0.2.
---@field softness? number|umbra.args.Input # How much further they take to become opaque. From 0 to 65504. Default: 0.1.
---@field spill? number|umbra.args.Input # How much of the backdrop's hue to take out of what is left. From 0 to 1. Default: 0.

---Makes a backdrop transparent. Colours are compared by chroma alone (Rec. 709 Cb and Cr), in which
---pure green is 0.6 from grey.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.chroma_key # The image to key.
---@param color? number|number[]|string|umbra.args.Input|umbra.args.chroma_key # The backdrop's colour. Default: "#00ff00".
---@param tolerance? number|umbra.args.Input|umbra.args.chroma_key # Colours this near to it vanish. From 0 to 65504. Default: 0.2.
---@param softness? number|umbra.args.Input|umbra.args.chroma_key # How much further they take to become opaque. From 0 to 65504. Default: 0.1.
---@param spill? number|umbra.args.Input|umbra.args.chroma_key # How much of the backdrop's hue to take out of what is left. From 0 to 1. Default: 0.
---@param named? umbra.args.chroma_key
---@return umbra.Recipe
function Generators:chroma_key(src, color, tolerance, softness, spill, named) end

---Makes a backdrop transparent. Colours are compared by chroma alone (Rec. 709 Cb and Cr), in which
---pure green is 0.6 from grey.
---@param color? number|number[]|string|umbra.args.Input|umbra.args.chroma_key # The backdrop's colour. Default: "#00ff00".
---@param tolerance? number|umbra.args.Input|umbra.args.chroma_key # Colours this near to it vanish. From 0 to 65504. Default: 0.2.
---@param softness? number|umbra.args.Input|umbra.args.chroma_key # How much further they take to become opaque. From 0 to 65504. Default: 0.1.
---@param spill? number|umbra.args.Input|umbra.args.chroma_key # How much of the backdrop's hue to take out of what is left. From 0 to 1. Default: 0.
---@param named? umbra.args.chroma_key
---@return umbra.Recipe
function Filters:chroma_key(color, tolerance, softness, spill, named) end

---@class umbra.args.circle: umbra.args.Pass
---@field center? number|number[]|umbra.args.Input # Its centre.
---@field radius? number|umbra.args.Input # Its radius. From 0 to 1e9.
---@field warp? number|number[]|umbra.args.Input # An offset in pixels, added to the position. Default: {0, 0}.

---The distance to a circle, in pixels, negative inside.
---@param center? number|number[]|umbra.args.Input|umbra.args.circle # Its centre.
---@param radius? number|umbra.args.Input|umbra.args.circle # Its radius. From 0 to 1e9.
---@param warp? number|number[]|umbra.args.Input|umbra.args.circle # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.circle
---@return umbra.Recipe
function Generators:circle(center, radius, warp, named) end

---The distance to a circle, in pixels, negative inside.
---@param radius? number|umbra.args.Input|umbra.args.circle # Its radius. From 0 to 1e9.
---@param warp? number|number[]|umbra.args.Input|umbra.args.circle # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.circle
---@return umbra.Recipe
function Filters:circle(radius, warp, named) end

---@class umbra.args.color_matrix: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.
---@field red? number|number[]|string|umbra.args.Input # The weights that make red. Default: {1, 0, 0}.
---@field green? number|number[]|string|umbra.args.Input # Those that make green. Default: {0, 1, 0}.
---@field blue? number|number[]|string|umbra.args.Input # Those that make blue. Default: {0, 0, 1}.
---@field offset? number|number[]|string|umbra.args.Input # Added afterwards. Default: {0, 0, 0}.

---Makes each channel a weighted sum of red, green and blue. The weights are a matrix's three rows.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.color_matrix # The image to change.
---@param red? number|number[]|string|umbra.args.Input|umbra.args.color_matrix # The weights that make red. Default: {1, 0, 0}.
---@param green? number|number[]|string|umbra.args.Input|umbra.args.color_matrix # Those that make green. Default: {0, 1, 0}.
---@param blue? number|number[]|string|umbra.args.Input|umbra.args.color_matrix # Those that make blue. Default: {0, 0, 1}.
---@param offset? number|number[]|string|umbra.args.Input|umbra.args.color_matrix # Added afterwards. Default: {0, 0, 0}.
---@param named? umbra.args.color_matrix
---@return umbra.Recipe
function Generators:color_matrix(src, red, green, blue, offset, named) end

---Makes each channel a weighted sum of red, green and blue. The weights are a matrix's three rows.
---@param red? number|number[]|string|umbra.args.Input|umbra.args.color_matrix # The weights that make red. Default: {1, 0, 0}.
---@param green? number|number[]|string|umbra.args.Input|umbra.args.color_matrix # Those that make green. Default: {0, 1, 0}.
---@param blue? number|number[]|string|umbra.args.Input|umbra.args.color_matrix # Those that make blue. Default: {0, 0, 1}.
---@param offset? number|number[]|string|umbra.args.Input|umbra.args.color_matrix # Added afterwards. Default: {0, 0, 0}.
---@param named? umbra.args.color_matrix
---@return umbra.Recipe
function Filters:color_matrix(red, green, blue, offset, named) end

---@class umbra.args.combine: umbra.args.Pass
---@field r? number|umbra.args.Input # Red.
---@field g? number|umbra.args.Input # Green.
---@field b? number|umbra.args.Input # Blue.
---@field a? number|umbra.args.Input # Alpha. Default: 1.

---Makes a colour of fields or numbers.
---@param r? number|umbra.args.Input|umbra.args.combine # Red.
---@param g? number|umbra.args.Input|umbra.args.combine # Green.
---@param b? number|umbra.args.Input|umbra.args.combine # Blue.
---@param a? number|umbra.args.Input|umbra.args.combine # Alpha. Default: 1.
---@param named? umbra.args.combine
---@return umbra.Recipe
function Generators:combine(r, g, b, a, named) end

---Makes a colour of fields or numbers.
---@param g? number|umbra.args.Input|umbra.args.combine # Green.
---@param b? number|umbra.args.Input|umbra.args.combine # Blue.
---@param a? number|umbra.args.Input|umbra.args.combine # Alpha. Default: 1.
---@param named? umbra.args.combine
---@return umbra.Recipe
function Filters:combine(g, b, a, named) end

---@class umbra.args.contrast: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.
---@field amount? number|umbra.args.Input # 0 is flat grey, 1 changes nothing. From 0 to 65504. Default: 1.

---Moves colour away from middle grey, or towards it.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.contrast # The image to change.
---@param amount? number|umbra.args.Input|umbra.args.contrast # 0 is flat grey, 1 changes nothing. From 0 to 65504. Default: 1.
---@param named? umbra.args.contrast
---@return umbra.Recipe
function Generators:contrast(src, amount, named) end

---Moves colour away from middle grey, or towards it.
---@param amount? number|umbra.args.Input|umbra.args.contrast # 0 is flat grey, 1 changes nothing. From 0 to 65504. Default: 1.
---@param named? umbra.args.contrast
---@return umbra.Recipe
function Filters:contrast(amount, named) end

---@class umbra.args.cut: umbra.args.Pass
---@field a? number|umbra.args.Input # The distances of the shape to cut from.
---@field b? number|umbra.args.Input # Those of the shape to take away.
---@field blend? number|umbra.args.Input # Rounds the joint wherever a and -b differ by less than this. From 0 to 1e9. Default: 0.

---One shape without another: max(a, -b).
---@param a? number|umbra.args.Input|umbra.args.cut # The distances of the shape to cut from.
---@param b? number|umbra.args.Input|umbra.args.cut # Those of the shape to take away.
---@param blend? number|umbra.args.Input|umbra.args.cut # Rounds the joint wherever a and -b differ by less than this. From 0 to 1e9. Default: 0.
---@param named? umbra.args.cut
---@return umbra.Recipe
function Generators:cut(a, b, blend, named) end

---One shape without another: max(a, -b).
---@param b? number|umbra.args.Input|umbra.args.cut # Those of the shape to take away.
---@param blend? number|umbra.args.Input|umbra.args.cut # Rounds the joint wherever a and -b differ by less than this. From 0 to 1e9. Default: 0.
---@param named? umbra.args.cut
---@return umbra.Recipe
function Filters:cut(b, blend, named) end

---@class umbra.args.distance: umbra.args.SamplingPass
---@field mask? umbra.args.Input # Pixels whose first channel is at or above the threshold are inside.
---@field threshold? number # Where the inside begins. Default: 0.5.
---@field signed? boolean # Negative inside, with the outline between pixels. If false, the distance from each centre to the nearest centre inside. Default: true.

---The exact Euclidean distance to a mask, in pixels. An empty mask gives a large finite value.
---@param mask? umbra.args.Input|umbra.args.distance # Pixels whose first channel is at or above the threshold are inside.
---@param threshold? number|umbra.args.distance # Where the inside begins. Default: 0.5.
---@param signed? boolean|umbra.args.distance # Negative inside, with the outline between pixels. If false, the distance from each centre to the nearest centre inside. Default: true.
---@param named? umbra.args.distance
---@return umbra.Recipe
function Generators:distance(mask, threshold, signed, named) end

---The exact Euclidean distance to a mask, in pixels. An empty mask gives a large finite value.
---@param threshold? number|umbra.args.distance # Where the inside begins. Default: 0.5.
---@param signed? boolean|umbra.args.distance # Negative inside, with the outline between pixels. If false, the distance from each centre to the nearest centre inside. Default: true.
---@param named? umbra.args.distance
---@return umbra.Recipe
function Filters:distance(threshold, signed, named) end

---@class umbra.args.dither: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.
---@field levels? integer # How many there are. From 2 to 65536. Default: 256.

---Rounds each channel to evenly spaced levels from 0 to 1, up or down by an 8 x 8 Bayer pattern, so
---that areas keep their mean. As a last step it hides the banding of 8 bits.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.dither # The image to change.
---@param levels? integer|umbra.args.dither # How many there are. From 2 to 65536. Default: 256.
---@param named? umbra.args.dither
---@return umbra.Recipe
function Generators:dither(src, levels, named) end

---Rounds each channel to evenly spaced levels from 0 to 1, up or down by an 8 x 8 Bayer pattern, so
---that areas keep their mean. As a last step it hides the banding of 8 bits.
---@param levels? integer|umbra.args.dither # How many there are. From 2 to 65536. Default: 256.
---@param named? umbra.args.dither
---@return umbra.Recipe
function Filters:dither(levels, named) end

---@class umbra.args.divide: umbra.args.Pass
---@field a? number|number[]|string|umbra.args.Input # The dividend.
---@field b? number|number[]|string|umbra.args.Input # The divisor.

---a / b, with a's alpha. Where b is 0 the result is 0.
---@param a? number|number[]|string|umbra.args.Input|umbra.args.divide # The dividend.
---@param b? number|number[]|string|umbra.args.Input|umbra.args.divide # The divisor.
---@param named? umbra.args.divide
---@return umbra.Recipe
function Generators:divide(a, b, named) end

---a / b, with a's alpha. Where b is 0 the result is 0.
---@param b? number|number[]|string|umbra.args.Input|umbra.args.divide # The divisor.
---@param named? umbra.args.divide
---@return umbra.Recipe
function Filters:divide(b, named) end

---@class umbra.args.ellipse: umbra.args.Pass
---@field center? number|number[]|umbra.args.Input # Its centre.
---@field extent? number|number[]|umbra.args.Input # Its full width and height. From 0 to 1e9.
---@field angle? number|umbra.args.Input # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@field warp? number|number[]|umbra.args.Input # An offset in pixels, added to the position. Default: {0, 0}.

---The distance to an ellipse, in pixels, negative inside.
---@param center? number|number[]|umbra.args.Input|umbra.args.ellipse # Its centre.
---@param extent? number|number[]|umbra.args.Input|umbra.args.ellipse # Its full width and height. From 0 to 1e9.
---@param angle? number|umbra.args.Input|umbra.args.ellipse # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@param warp? number|number[]|umbra.args.Input|umbra.args.ellipse # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.ellipse
---@return umbra.Recipe
function Generators:ellipse(center, extent, angle, warp, named) end

---The distance to an ellipse, in pixels, negative inside.
---@param extent? number|number[]|umbra.args.Input|umbra.args.ellipse # Its full width and height. From 0 to 1e9.
---@param angle? number|umbra.args.Input|umbra.args.ellipse # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@param warp? number|number[]|umbra.args.Input|umbra.args.ellipse # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.ellipse
---@return umbra.Recipe
function Filters:ellipse(extent, angle, warp, named) end

---@class umbra.args.exposure: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.
---@field stops? number|umbra.args.Input # Each one doubles the light. From -64 to 64. Default: 0.

---Multiplies the light of an sRGB image by 2 ^ stops. For a linear image, use `brightness`.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.exposure # The image to change.
---@param stops? number|umbra.args.Input|umbra.args.exposure # Each one doubles the light. From -64 to 64. Default: 0.
---@param named? umbra.args.exposure
---@return umbra.Recipe
function Generators:exposure(src, stops, named) end

---Multiplies the light of an sRGB image by 2 ^ stops. For a linear image, use `brightness`.
---@param stops? number|umbra.args.Input|umbra.args.exposure # Each one doubles the light. From -64 to 64. Default: 0.
---@param named? umbra.args.exposure
---@return umbra.Recipe
function Filters:exposure(stops, named) end

---@class umbra.args.fill: umbra.args.Pass
---@field field? number|umbra.args.Input # Distances in pixels, negative inside.
---@field color? number|number[]|string|umbra.args.Input # The paint. Default: "#ffffff".
---@field background? number|number[]|string|umbra.args.Input # What it covers. Default: "#00000000".
---@field feather? number|umbra.args.Input # The width of the soft edge, in pixels. From 0 to 1e9. Default: 1.

---Paints the inside of a shape over a background, with coverage 0.5 - field / feather.
---@param field? number|umbra.args.Input|umbra.args.fill # Distances in pixels, negative inside.
---@param color? number|number[]|string|umbra.args.Input|umbra.args.fill # The paint. Default: "#ffffff".
---@param background? number|number[]|string|umbra.args.Input|umbra.args.fill # What it covers. Default: "#00000000".
---@param feather? number|umbra.args.Input|umbra.args.fill # The width of the soft edge, in pixels. From 0 to 1e9. Default: 1.
---@param named? umbra.args.fill
---@return umbra.Recipe
function Generators:fill(field, color, background, feather, named) end

---Paints the inside of a shape over a background, with coverage 0.5 - field / feather.
---@param color? number|number[]|string|umbra.args.Input|umbra.args.fill # The paint. Default: "#ffffff".
---@param background? number|number[]|string|umbra.args.Input|umbra.args.fill # What it covers. Default: "#00000000".
---@param feather? number|umbra.args.Input|umbra.args.fill # The width of the soft edge, in pixels. From 0 to 1e9. Default: 1.
---@param named? umbra.args.fill
---@return umbra.Recipe
function Filters:fill(color, background, feather, named) end

---@class umbra.args.gamma: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.
---@field value? number|umbra.args.Input # Above 1 lifts the shadows, below 1 deepens them. From 0 to 65504. Default: 1.

---Raises colour to the power 1 / value. Negative colour counts as 0.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.gamma # The image to change.
---@param value? number|umbra.args.Input|umbra.args.gamma # Above 1 lifts the shadows, below 1 deepens them. From 0 to 65504. Default: 1.
---@param named? umbra.args.gamma
---@return umbra.Recipe
function Generators:gamma(src, value, named) end

---Raises colour to the power 1 / value. Negative colour counts as 0.
---@param value? number|umbra.args.Input|umbra.args.gamma # Above 1 lifts the shadows, below 1 deepens them. From 0 to 65504. Default: 1.
---@param named? umbra.args.gamma
---@return umbra.Recipe
function Filters:gamma(value, named) end

---@class umbra.args.glow: umbra.args.Pass
---@field field? number|umbra.args.Input # Distances in pixels, negative inside.
---@field color? number|number[]|string|umbra.args.Input # The light, or the shadow.
---@field radius? number|umbra.args.Input # How far it reaches, in pixels. From 0 to 1e9.
---@field background? number|number[]|string|umbra.args.Input # What it covers. Default: "#00000000".

---Paints a shape and a soft falloff around it, with coverage (1 - smoothstep(0, radius, field)) ^
---2. From a moved copy of the shape, it is a drop shadow.
---@param field? number|umbra.args.Input|umbra.args.glow # Distances in pixels, negative inside.
---@param color? number|number[]|string|umbra.args.Input|umbra.args.glow # The light, or the shadow.
---@param radius? number|umbra.args.Input|umbra.args.glow # How far it reaches, in pixels. From 0 to 1e9.
---@param background? number|number[]|string|umbra.args.Input|umbra.args.glow # What it covers. Default: "#00000000".
---@param named? umbra.args.glow
---@return umbra.Recipe
function Generators:glow(field, color, radius, background, named) end

---Paints a shape and a soft falloff around it, with coverage (1 - smoothstep(0, radius, field)) ^
---2. From a moved copy of the shape, it is a drop shadow.
---@param color? number|number[]|string|umbra.args.Input|umbra.args.glow # The light, or the shadow.
---@param radius? number|umbra.args.Input|umbra.args.glow # How far it reaches, in pixels. From 0 to 1e9.
---@param background? number|number[]|string|umbra.args.Input|umbra.args.glow # What it covers. Default: "#00000000".
---@param named? umbra.args.glow
---@return umbra.Recipe
function Filters:glow(color, radius, background, named) end

---@class umbra.args.gradient: umbra.args.Pass
---@field a? number|number[]|umbra.args.Input # Where it starts, in pixels.
---@field b? number|number[]|umbra.args.Input # Where it ends. If that is `a` too, everything is past the end.
---@field from? number|number[]|string|umbra.args.Input # The colour at the start. Default: "#000000".
---@field to? number|number[]|string|umbra.args.Input # The colour at the end. Default: "#ffffff".
---@field shape? "linear"|"radial"|"conic" # Along the line from a to b, outwards from a, or clockwise around a from the direction of b. Default: "linear".
---@field warp? number|number[]|umbra.args.Input # An offset in pixels, added to the position. Default: {0, 0}.

---Fades between two colours. For more of them, keep black and white and follow it with `ramp`.
---@param a? number|number[]|umbra.args.Input|umbra.args.gradient # Where it starts, in pixels.
---@param b? number|number[]|umbra.args.Input|umbra.args.gradient # Where it ends. If that is `a` too, everything is past the end.
---@param from? number|number[]|string|umbra.args.Input|umbra.args.gradient # The colour at the start. Default: "#000000".
---@param to? number|number[]|string|umbra.args.Input|umbra.args.gradient # The colour at the end. Default: "#ffffff".
---@param shape? "linear"|"radial"|"conic"|umbra.args.gradient # Along the line from a to b, outwards from a, or clockwise around a from the direction of b. Default: "linear".
---@param warp? number|number[]|umbra.args.Input|umbra.args.gradient # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.gradient
---@return umbra.Recipe
function Generators:gradient(a, b, from, to, shape, warp, named) end

---Fades between two colours. For more of them, keep black and white and follow it with `ramp`.
---@param b? number|number[]|umbra.args.Input|umbra.args.gradient # Where it ends. If that is `a` too, everything is past the end.
---@param from? number|number[]|string|umbra.args.Input|umbra.args.gradient # The colour at the start. Default: "#000000".
---@param to? number|number[]|string|umbra.args.Input|umbra.args.gradient # The colour at the end. Default: "#ffffff".
---@param shape? "linear"|"radial"|"conic"|umbra.args.gradient # Along the line from a to b, outwards from a, or clockwise around a from the direction of b. Default: "linear".
---@param warp? number|number[]|umbra.args.Input|umbra.args.gradient # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.gradient
---@return umbra.Recipe
function Filters:gradient(b, from, to, shape, warp, named) end

---@class umbra.args.grain: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.
---@field amount? number|umbra.args.Input # Its standard deviation where luma is 0.5. From 0 to 65504. Default: 0.05.
---@field seed? integer # Picks the pattern. Give each frame its own. Default: 0.

---Adds grey film grain, most in the middle tones and none in black or white.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.grain # The image to change.
---@param amount? number|umbra.args.Input|umbra.args.grain # Its standard deviation where luma is 0.5. From 0 to 65504. Default: 0.05.
---@param seed? integer|umbra.args.grain # Picks the pattern. Give each frame its own. Default: 0.
---@param named? umbra.args.grain
---@return umbra.Recipe
function Generators:grain(src, amount, seed, named) end

---Adds grey film grain, most in the middle tones and none in black or white.
---@param amount? number|umbra.args.Input|umbra.args.grain # Its standard deviation where luma is 0.5. From 0 to 65504. Default: 0.05.
---@param seed? integer|umbra.args.grain # Picks the pattern. Give each frame its own. Default: 0.
---@param named? umbra.args.grain
---@return umbra.Recipe
function Filters:grain(amount, seed, named) end

---@class umbra.args.grow: umbra.args.Pass
---@field field? number|umbra.args.Input # Distances in pixels, negative inside.
---@field amount? number|umbra.args.Input # How many pixels; a negative amount shrinks it.

---Moves a shape's edge outwards, which rounds its corners: field - amount.
---@param field? number|umbra.args.Input|umbra.args.grow # Distances in pixels, negative inside.
---@param amount? number|umbra.args.Input|umbra.args.grow # How many pixels; a negative amount shrinks it.
---@param named? umbra.args.grow
---@return umbra.Recipe
function Generators:grow(field, amount, named) end

---Moves a shape's edge outwards, which rounds its corners: field - amount.
---@param amount? number|umbra.args.Input|umbra.args.grow # How many pixels; a negative amount shrinks it.
---@param named? umbra.args.grow
---@return umbra.Recipe
function Filters:grow(amount, named) end

---@class umbra.args.hue: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.
---@field angle? number|umbra.args.Input # In degrees: 120 takes red to green, and green to blue. From -1e7 to 1e7. Default: 0.

---Turns the colour wheel, and keeps the saturation and value of HSV.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.hue # The image to change.
---@param angle? number|umbra.args.Input|umbra.args.hue # In degrees: 120 takes red to green, and green to blue. From -1e7 to 1e7. Default: 0.
---@param named? umbra.args.hue
---@return umbra.Recipe
function Generators:hue(src, angle, named) end

---Turns the colour wheel, and keeps the saturation and value of HSV.
---@param angle? number|umbra.args.Input|umbra.args.hue # In degrees: 120 takes red to green, and green to blue. From -1e7 to 1e7. Default: 0.
---@param named? umbra.args.hue
---@return umbra.Recipe
function Filters:hue(angle, named) end

---@class umbra.args.intersect: umbra.args.Pass
---@field a? number|umbra.args.Input # One shape's distances.
---@field b? number|umbra.args.Input # The other's.
---@field blend? number|umbra.args.Input # Rounds the joint wherever a and b differ by less than this. From 0 to 1e9. Default: 0.

---What lies in both shapes: max(a, b).
---@param a? number|umbra.args.Input|umbra.args.intersect # One shape's distances.
---@param b? number|umbra.args.Input|umbra.args.intersect # The other's.
---@param blend? number|umbra.args.Input|umbra.args.intersect # Rounds the joint wherever a and b differ by less than this. From 0 to 1e9. Default: 0.
---@param named? umbra.args.intersect
---@return umbra.Recipe
function Generators:intersect(a, b, blend, named) end

---What lies in both shapes: max(a, b).
---@param b? number|umbra.args.Input|umbra.args.intersect # The other's.
---@param blend? number|umbra.args.Input|umbra.args.intersect # Rounds the joint wherever a and b differ by less than this. From 0 to 1e9. Default: 0.
---@param named? umbra.args.intersect
---@return umbra.Recipe
function Filters:intersect(b, blend, named) end

---@class umbra.args.invert: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.

---The negative: 1 - colour.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.invert # The image to change.
---@param named? umbra.args.invert
---@return umbra.Recipe
function Generators:invert(src, named) end

---The negative: 1 - colour.
---@param named? umbra.args.invert
---@return umbra.Recipe
function Filters:invert(named) end

---@class umbra.args.levels: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.
---@field from? number|number[]|umbra.args.Input # The values that count as black and white. Equal ones make a step. Default: {0, 1}.
---@field to? number|number[]|umbra.args.Input # What black and white become. Default: {0, 1}.
---@field gamma? number|umbra.args.Input # Above 1 lifts the middle tones, below 1 deepens them. From 0 to 65504. Default: 1.

---Sets the black and white points, clamps to them, and bends the tones between.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.levels # The image to change.
---@param from? number|number[]|umbra.args.Input|umbra.args.levels # The values that count as black and white. Equal ones make a step. Default: {0, 1}.
---@param to? number|number[]|umbra.args.Input|umbra.args.levels # What black and white become. Default: {0, 1}.
---@param gamma? number|umbra.args.Input|umbra.args.levels # Above 1 lifts the middle tones, below 1 deepens them. From 0 to 65504. Default: 1.
---@param named? umbra.args.levels
---@return umbra.Recipe
function Generators:levels(src, from, to, gamma, named) end

---Sets the black and white points, clamps to them, and bends the tones between.
---@param from? number|number[]|umbra.args.Input|umbra.args.levels # The values that count as black and white. Equal ones make a step. Default: {0, 1}.
---@param to? number|number[]|umbra.args.Input|umbra.args.levels # What black and white become. Default: {0, 1}.
---@param gamma? number|umbra.args.Input|umbra.args.levels # Above 1 lifts the middle tones, below 1 deepens them. From 0 to 65504. Default: 1.
---@param named? umbra.args.levels
---@return umbra.Recipe
function Filters:levels(from, to, gamma, named) end

---@class umbra.args.max: umbra.args.Pass
---@field a? number|number[]|string|umbra.args.Input # One value.
---@field b? number|number[]|string|umbra.args.Input # The other.

---The greater of a and b in each channel, with a's alpha.
---@param a? number|number[]|string|umbra.args.Input|umbra.args.max # One value.
---@param b? number|number[]|string|umbra.args.Input|umbra.args.max # The other.
---@param named? umbra.args.max
---@return umbra.Recipe
function Generators:max(a, b, named) end

---The greater of a and b in each channel, with a's alpha.
---@param b? number|number[]|string|umbra.args.Input|umbra.args.max # The other.
---@param named? umbra.args.max
---@return umbra.Recipe
function Filters:max(b, named) end

---@class umbra.args.min: umbra.args.Pass
---@field a? number|number[]|string|umbra.args.Input # One value.
---@field b? number|number[]|string|umbra.args.Input # The other.

---The lesser of a and b in each channel, with a's alpha.
---@param a? number|number[]|string|umbra.args.Input|umbra.args.min # One value.
---@param b? number|number[]|string|umbra.args.Input|umbra.args.min # The other.
---@param named? umbra.args.min
---@return umbra.Recipe
function Generators:min(a, b, named) end

---The lesser of a and b in each channel, with a's alpha.
---@param b? number|number[]|string|umbra.args.Input|umbra.args.min # The other.
---@param named? umbra.args.min
---@return umbra.Recipe
function Filters:min(b, named) end

---@class umbra.args.mix: umbra.args.Pass
---@field a? number|number[]|string|umbra.args.Input # The result at 0.
---@field b? number|number[]|string|umbra.args.Input # The result at 1.
---@field amount? number|umbra.args.Input # How far to go; outside 0..1 it extrapolates. Default: 0.5.

---Fades from a to b, alpha too. Each colour counts for as much as it is opaque.
---@param a? number|number[]|string|umbra.args.Input|umbra.args.mix # The result at 0.
---@param b? number|number[]|string|umbra.args.Input|umbra.args.mix # The result at 1.
---@param amount? number|umbra.args.Input|umbra.args.mix # How far to go; outside 0..1 it extrapolates. Default: 0.5.
---@param named? umbra.args.mix
---@return umbra.Recipe
function Generators:mix(a, b, amount, named) end

---Fades from a to b, alpha too. Each colour counts for as much as it is opaque.
---@param b? number|number[]|string|umbra.args.Input|umbra.args.mix # The result at 1.
---@param amount? number|umbra.args.Input|umbra.args.mix # How far to go; outside 0..1 it extrapolates. Default: 0.5.
---@param named? umbra.args.mix
---@return umbra.Recipe
function Filters:mix(b, amount, named) end

---@class umbra.args.multiply: umbra.args.Pass
---@field a? number|number[]|string|umbra.args.Input # The first factor.
---@field b? number|number[]|string|umbra.args.Input # The second.

---a * b, with a's alpha.
---@param a? number|number[]|string|umbra.args.Input|umbra.args.multiply # The first factor.
---@param b? number|number[]|string|umbra.args.Input|umbra.args.multiply # The second.
---@param named? umbra.args.multiply
---@return umbra.Recipe
function Generators:multiply(a, b, named) end

---a * b, with a's alpha.
---@param b? number|number[]|string|umbra.args.Input|umbra.args.multiply # The second.
---@param named? umbra.args.multiply
---@return umbra.Recipe
function Filters:multiply(b, named) end

---@class umbra.args.opacity: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.
---@field amount? number|umbra.args.Input # 0 hides it, 1 changes nothing. From 0 to 1.

---Multiplies alpha. With a field as the amount, it masks.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.opacity # The image to change.
---@param amount? number|umbra.args.Input|umbra.args.opacity # 0 hides it, 1 changes nothing. From 0 to 1.
---@param named? umbra.args.opacity
---@return umbra.Recipe
function Generators:opacity(src, amount, named) end

---Multiplies alpha. With a field as the amount, it masks.
---@param amount? number|umbra.args.Input|umbra.args.opacity # 0 hides it, 1 changes nothing. From 0 to 1.
---@param named? umbra.args.opacity
---@return umbra.Recipe
function Filters:opacity(amount, named) end

---@class umbra.args.outline: umbra.args.Pass
---@field field? number|umbra.args.Input # Distances in pixels, negative inside.
---@field width? number|umbra.args.Input # The band's full width, in pixels. From 0 to 1e9.

---A band centred on a shape's edge: abs(field) - width / 2.
---@param field? number|umbra.args.Input|umbra.args.outline # Distances in pixels, negative inside.
---@param width? number|umbra.args.Input|umbra.args.outline # The band's full width, in pixels. From 0 to 1e9.
---@param named? umbra.args.outline
---@return umbra.Recipe
function Generators:outline(field, width, named) end

---A band centred on a shape's edge: abs(field) - width / 2.
---@param width? number|umbra.args.Input|umbra.args.outline # The band's full width, in pixels. From 0 to 1e9.
---@param named? umbra.args.outline
---@return umbra.Recipe
function Filters:outline(width, named) end

---@class umbra.args.perlin: umbra.args.Pass
---@field cell? number|number[]|umbra.args.Input # The size of a cell in pixels: a number or {w, h}. From 0 to 1e9. Default: 64.
---@field seed? integer # Picks the picture. Default: 0.
---@field z? number|umbra.args.Input # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@field period? number|table # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@field origin? number|table # The cell at the top left, for chunks of an endless map. From -2000000000 to 2000000000. Default: {0, 0}.
---@field octaves? integer # How many ever finer layers to average. From 1 to 32. Default: 1.
---@field lacunarity? integer # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@field gain? number|umbra.args.Input # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@field fractal? "fbm"|"ridged"|"turbulence" # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@field warp? number|number[]|umbra.args.Input # An offset in pixels, added to the position. Default: {0, 0}.

---Gradient noise in 0..1: smooth hills about a cell wide.
---@param cell? number|number[]|umbra.args.Input|umbra.args.perlin # The size of a cell in pixels: a number or {w, h}. From 0 to 1e9. Default: 64.
---@param seed? integer|umbra.args.perlin # Picks the picture. Default: 0.
---@param z? number|umbra.args.Input|umbra.args.perlin # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@param period? number|table|umbra.args.perlin # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? number|table|umbra.args.perlin # The cell at the top left, for chunks of an endless map. From -2000000000 to 2000000000. Default: {0, 0}.
---@param octaves? integer|umbra.args.perlin # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.perlin # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.args.Input|umbra.args.perlin # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.perlin # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? number|number[]|umbra.args.Input|umbra.args.perlin # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.perlin
---@return umbra.Recipe
function Generators:perlin(cell, seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, named) end

---Gradient noise in 0..1: smooth hills about a cell wide.
---@param seed? integer|umbra.args.perlin # Picks the picture. Default: 0.
---@param z? number|umbra.args.Input|umbra.args.perlin # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@param period? number|table|umbra.args.perlin # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? number|table|umbra.args.perlin # The cell at the top left, for chunks of an endless map. From -2000000000 to 2000000000. Default: {0, 0}.
---@param octaves? integer|umbra.args.perlin # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.perlin # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.args.Input|umbra.args.perlin # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.perlin # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? number|number[]|umbra.args.Input|umbra.args.perlin # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.perlin
---@return umbra.Recipe
function Filters:perlin(seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, named) end

---@class umbra.args.polygon: umbra.args.Pass
---@field points? table # Its corners, as {{x, y}, ...}. With none, every distance is large and finite.
---@field warp? number|number[]|umbra.args.Input # An offset in pixels, added to the position. Default: {0, 0}.

---The distance to a closed polygon, in pixels, negative inside. It may be concave and run either
---way; where it crosses itself, the even-odd rule says what is inside.
---@param points? table|umbra.args.polygon # Its corners, as {{x, y}, ...}. With none, every distance is large and finite.
---@param warp? number|number[]|umbra.args.Input|umbra.args.polygon # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.polygon
---@return umbra.Recipe
function Generators:polygon(points, warp, named) end

---@class umbra.args.posterize: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.
---@field levels? integer # How many there are. From 2 to 65536. Default: 4.

---Rounds each channel to the nearest of a few evenly spaced levels from 0 to 1.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.posterize # The image to change.
---@param levels? integer|umbra.args.posterize # How many there are. From 2 to 65536. Default: 4.
---@param named? umbra.args.posterize
---@return umbra.Recipe
function Generators:posterize(src, levels, named) end

---Rounds each channel to the nearest of a few evenly spaced levels from 0 to 1.
---@param levels? integer|umbra.args.posterize # How many there are. From 2 to 65536. Default: 4.
---@param named? umbra.args.posterize
---@return umbra.Recipe
function Filters:posterize(levels, named) end

---@class umbra.args.premultiply: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # An image with straight alpha.

---Multiplies colour by alpha, for a program that wants it so. Zero alpha gives zero.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.premultiply # An image with straight alpha.
---@param named? umbra.args.premultiply
---@return umbra.Recipe
function Generators:premultiply(src, named) end

---Multiplies colour by alpha, for a program that wants it so. Zero alpha gives zero.
---@param named? umbra.args.premultiply
---@return umbra.Recipe
function Filters:premultiply(named) end

---@class umbra.args.ramp: umbra.args.Pass
---@field src? number|umbra.args.Input # The field. Of a photo, take its `channel "luma"` first.
---@field stops? table # As {{position, color}, ...}, in any order. Two at one position make a hard edge.

---Colours a field, fading between stops. Past the outer stops it keeps their colours.
---@param src? number|umbra.args.Input|umbra.args.ramp # The field. Of a photo, take its `channel "luma"` first.
---@param stops? table|umbra.args.ramp # As {{position, color}, ...}, in any order. Two at one position make a hard edge.
---@param named? umbra.args.ramp
---@return umbra.Recipe
function Generators:ramp(src, stops, named) end

---Colours a field, fading between stops. Past the outer stops it keeps their colours.
---@param stops? table|umbra.args.ramp # As {{position, color}, ...}, in any order. Two at one position make a hard edge.
---@param named? umbra.args.ramp
---@return umbra.Recipe
function Filters:ramp(stops, named) end

---@class umbra.args.remap: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The values to map.
---@field from? number|number[]|umbra.args.Input # The range that they come in. An empty one makes a step. Default: {0, 1}.
---@field to? number|number[]|umbra.args.Input # The range that it becomes. Default: {0, 1}.
---@field clamp? boolean # Whether to stop at the ends of `to`. Default: false.

---Maps one range onto another along a straight line, and keeps alpha.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.remap # The values to map.
---@param from? number|number[]|umbra.args.Input|umbra.args.remap # The range that they come in. An empty one makes a step. Default: {0, 1}.
---@param to? number|number[]|umbra.args.Input|umbra.args.remap # The range that it becomes. Default: {0, 1}.
---@param clamp? boolean|umbra.args.remap # Whether to stop at the ends of `to`. Default: false.
---@param named? umbra.args.remap
---@return umbra.Recipe
function Generators:remap(src, from, to, clamp, named) end

---Maps one range onto another along a straight line, and keeps alpha.
---@param from? number|number[]|umbra.args.Input|umbra.args.remap # The range that they come in. An empty one makes a step. Default: {0, 1}.
---@param to? number|number[]|umbra.args.Input|umbra.args.remap # The range that it becomes. Default: {0, 1}.
---@param clamp? boolean|umbra.args.remap # Whether to stop at the ends of `to`. Default: false.
---@param named? umbra.args.remap
---@return umbra.Recipe
function Filters:remap(from, to, clamp, named) end

---@class umbra.args.resize: umbra.args.SamplingPass
---@field src? umbra.args.Input # The image to scale.
---@field size? number|table # The new {width, height}. From 1 to 1e9.
---@field filter? "lanczos"|"nearest"|"linear"|"cubic"|"area" # Lanczos has three lobes, and cubic is Catmull-Rom. Default: "lanczos".
---@field scale? number|number[] # A factor for both sides, or {x, y}. From 0 to 1e9.
---@field fit? number|table # A {width, height} to fit within, keeping the aspect. From 1 to 1e9.

---Scales to a new size, and is antialiased when it shrinks. Give one of `size`, `scale` and `fit`,
---or a `dst`.
---@param src? umbra.args.Input|umbra.args.resize # The image to scale.
---@param size? number|table|umbra.args.resize # The new {width, height}. From 1 to 1e9.
---@param filter? "lanczos"|"nearest"|"linear"|"cubic"|"area"|umbra.args.resize # Lanczos has three lobes, and cubic is Catmull-Rom. Default: "lanczos".
---@param scale? number|number[]|umbra.args.resize # A factor for both sides, or {x, y}. From 0 to 1e9.
---@param fit? number|table|umbra.args.resize # A {width, height} to fit within, keeping the aspect. From 1 to 1e9.
---@param named? umbra.args.resize
---@return umbra.Recipe
function Generators:resize(src, size, filter, scale, fit, named) end

---Scales to a new size, and is antialiased when it shrinks. Give one of `size`, `scale` and `fit`,
---or a `dst`.
---@param size? number|table|umbra.args.resize # The new {width, height}. From 1 to 1e9.
---@param filter? "lanczos"|"nearest"|"linear"|"cubic"|"area"|umbra.args.resize # Lanczos has three lobes, and cubic is Catmull-Rom. Default: "lanczos".
---@param scale? number|number[]|umbra.args.resize # A factor for both sides, or {x, y}. From 0 to 1e9.
---@param fit? number|table|umbra.args.resize # A {width, height} to fit within, keeping the aspect. From 1 to 1e9.
---@param named? umbra.args.resize
---@return umbra.Recipe
function Filters:resize(size, filter, scale, fit, named) end

---@class umbra.args.saturation: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.
---@field amount? number|umbra.args.Input # 0 is grey, 1 changes nothing. From 0 to 65504. Default: 1.

---Moves colour away from its luma, or towards it.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.saturation # The image to change.
---@param amount? number|umbra.args.Input|umbra.args.saturation # 0 is grey, 1 changes nothing. From 0 to 65504. Default: 1.
---@param named? umbra.args.saturation
---@return umbra.Recipe
function Generators:saturation(src, amount, named) end

---Moves colour away from its luma, or towards it.
---@param amount? number|umbra.args.Input|umbra.args.saturation # 0 is grey, 1 changes nothing. From 0 to 65504. Default: 1.
---@param named? umbra.args.saturation
---@return umbra.Recipe
function Filters:saturation(amount, named) end

---@class umbra.args.segment: umbra.args.Pass
---@field a? number|number[]|umbra.args.Input # One end.
---@field b? number|number[]|umbra.args.Input # The other.
---@field radius? number|umbra.args.Input # Half the stroke's width. From 0 to 1e9. Default: 0.
---@field warp? number|number[]|umbra.args.Input # An offset in pixels, added to the position. Default: {0, 0}.

---The distance to a straight stroke with round ends, in pixels, negative inside.
---@param a? number|number[]|umbra.args.Input|umbra.args.segment # One end.
---@param b? number|number[]|umbra.args.Input|umbra.args.segment # The other.
---@param radius? number|umbra.args.Input|umbra.args.segment # Half the stroke's width. From 0 to 1e9. Default: 0.
---@param warp? number|number[]|umbra.args.Input|umbra.args.segment # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.segment
---@return umbra.Recipe
function Generators:segment(a, b, radius, warp, named) end

---The distance to a straight stroke with round ends, in pixels, negative inside.
---@param b? number|number[]|umbra.args.Input|umbra.args.segment # The other.
---@param radius? number|umbra.args.Input|umbra.args.segment # Half the stroke's width. From 0 to 1e9. Default: 0.
---@param warp? number|number[]|umbra.args.Input|umbra.args.segment # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.segment
---@return umbra.Recipe
function Filters:segment(b, radius, warp, named) end

---@class umbra.args.simplex: umbra.args.Pass
---@field cell? number|number[]|umbra.args.Input # The size of a cell in pixels: a number or {w, h}. From 0 to 1e9. Default: 64.
---@field seed? integer # Picks the picture. Default: 0.
---@field z? number|umbra.args.Input # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@field period? number|table # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@field origin? number|table # The cell at the top left, for chunks of an endless map. From -2000000000 to 2000000000. Default: {0, 0}.
---@field octaves? integer # How many ever finer layers to average. From 1 to 32. Default: 1.
---@field lacunarity? integer # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@field gain? number|umbra.args.Input # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@field fractal? "fbm"|"ridged"|"turbulence" # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@field warp? number|number[]|umbra.args.Input # An offset in pixels, added to the position. Default: {0, 0}.

---Gradient noise in 0..1 on triangles, two rows of them a cell: finer than perlin, and less square.
---@param cell? number|number[]|umbra.args.Input|umbra.args.simplex # The size of a cell in pixels: a number or {w, h}. From 0 to 1e9. Default: 64.
---@param seed? integer|umbra.args.simplex # Picks the picture. Default: 0.
---@param z? number|umbra.args.Input|umbra.args.simplex # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@param period? number|table|umbra.args.simplex # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? number|table|umbra.args.simplex # The cell at the top left, for chunks of an endless map. From -2000000000 to 2000000000. Default: {0, 0}.
---@param octaves? integer|umbra.args.simplex # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.simplex # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.args.Input|umbra.args.simplex # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.simplex # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? number|number[]|umbra.args.Input|umbra.args.simplex # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.simplex
---@return umbra.Recipe
function Generators:simplex(cell, seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, named) end

---Gradient noise in 0..1 on triangles, two rows of them a cell: finer than perlin, and less square.
---@param seed? integer|umbra.args.simplex # Picks the picture. Default: 0.
---@param z? number|umbra.args.Input|umbra.args.simplex # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@param period? number|table|umbra.args.simplex # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? number|table|umbra.args.simplex # The cell at the top left, for chunks of an endless map. From -2000000000 to 2000000000. Default: {0, 0}.
---@param octaves? integer|umbra.args.simplex # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.simplex # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.args.Input|umbra.args.simplex # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.simplex # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? number|number[]|umbra.args.Input|umbra.args.simplex # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.simplex
---@return umbra.Recipe
function Filters:simplex(seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, named) end

---@class umbra.args.solid: umbra.args.Pass
---@field color? number|number[]|string|umbra.args.Input # The colour.

---One colour everywhere.
---@param color? number|number[]|string|umbra.args.Input|umbra.args.solid # The colour.
---@param named? umbra.args.solid
---@return umbra.Recipe
function Generators:solid(color, named) end

---One colour everywhere.
---@param named? umbra.args.solid
---@return umbra.Recipe
function Filters:solid(named) end

---@class umbra.args.star: umbra.args.Pass
---@field center? number|number[]|umbra.args.Input # Its centre.
---@field radius? number|umbra.args.Input # From the centre to each tip. From 0 to 1e9.
---@field points? integer # How many tips it has. From 2 to 10000. Default: 5.
---@field inner? number|umbra.args.Input # From the centre to each notch, as a share of `radius`. The cosine of 180 / points degrees makes a regular polygon. From 0 to 1. Default: 0.5.
---@field angle? number|umbra.args.Input # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@field warp? number|number[]|umbra.args.Input # An offset in pixels, added to the position. Default: {0, 0}.

---The distance to a star with one tip at the top, in pixels, negative inside.
---@param center? number|number[]|umbra.args.Input|umbra.args.star # Its centre.
---@param radius? number|umbra.args.Input|umbra.args.star # From the centre to each tip. From 0 to 1e9.
---@param points? integer|umbra.args.star # How many tips it has. From 2 to 10000. Default: 5.
---@param inner? number|umbra.args.Input|umbra.args.star # From the centre to each notch, as a share of `radius`. The cosine of 180 / points degrees makes a regular polygon. From 0 to 1. Default: 0.5.
---@param angle? number|umbra.args.Input|umbra.args.star # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@param warp? number|number[]|umbra.args.Input|umbra.args.star # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.star
---@return umbra.Recipe
function Generators:star(center, radius, points, inner, angle, warp, named) end

---The distance to a star with one tip at the top, in pixels, negative inside.
---@param radius? number|umbra.args.Input|umbra.args.star # From the centre to each tip. From 0 to 1e9.
---@param points? integer|umbra.args.star # How many tips it has. From 2 to 10000. Default: 5.
---@param inner? number|umbra.args.Input|umbra.args.star # From the centre to each notch, as a share of `radius`. The cosine of 180 / points degrees makes a regular polygon. From 0 to 1. Default: 0.5.
---@param angle? number|umbra.args.Input|umbra.args.star # Degrees clockwise. From -1e7 to 1e7. Default: 0.
---@param warp? number|number[]|umbra.args.Input|umbra.args.star # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.star
---@return umbra.Recipe
function Filters:star(radius, points, inner, angle, warp, named) end

---@class umbra.args.subtract: umbra.args.Pass
---@field a? number|number[]|string|umbra.args.Input # What to subtract from.
---@field b? number|number[]|string|umbra.args.Input # What to subtract.

---a - b, with a's alpha.
---@param a? number|number[]|string|umbra.args.Input|umbra.args.subtract # What to subtract from.
---@param b? number|number[]|string|umbra.args.Input|umbra.args.subtract # What to subtract.
---@param named? umbra.args.subtract
---@return umbra.Recipe
function Generators:subtract(a, b, named) end

---a - b, with a's alpha.
---@param b? number|number[]|string|umbra.args.Input|umbra.args.subtract # What to subtract.
---@param named? umbra.args.subtract
---@return umbra.Recipe
function Filters:subtract(b, named) end

---@class umbra.args.threshold: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change. For black and white, take its `channel "luma"` first.
---@field level? number|umbra.args.Input # Where the step is. Default: 0.5.
---@field softness? number|umbra.args.Input # The width of a straight slope, centred on the level. From 0 to 65504. Default: 0.

---Sets each channel to 1 where it is at or above a level, and to 0 elsewhere.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.threshold # The image to change. For black and white, take its `channel "luma"` first.
---@param level? number|umbra.args.Input|umbra.args.threshold # Where the step is. Default: 0.5.
---@param softness? number|umbra.args.Input|umbra.args.threshold # The width of a straight slope, centred on the level. From 0 to 65504. Default: 0.
---@param named? umbra.args.threshold
---@return umbra.Recipe
function Generators:threshold(src, level, softness, named) end

---Sets each channel to 1 where it is at or above a level, and to 0 elsewhere.
---@param level? number|umbra.args.Input|umbra.args.threshold # Where the step is. Default: 0.5.
---@param softness? number|umbra.args.Input|umbra.args.threshold # The width of a straight slope, centred on the level. From 0 to 65504. Default: 0.
---@param named? umbra.args.threshold
---@return umbra.Recipe
function Filters:threshold(level, softness, named) end

---@class umbra.args.tint: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.
---@field color? number|number[]|string|umbra.args.Input # The colour that white becomes.

---Multiplies every channel, alpha too, by a colour.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.tint # The image to change.
---@param color? number|number[]|string|umbra.args.Input|umbra.args.tint # The colour that white becomes.
---@param named? umbra.args.tint
---@return umbra.Recipe
function Generators:tint(src, color, named) end

---Multiplies every channel, alpha too, by a colour.
---@param color? number|number[]|string|umbra.args.Input|umbra.args.tint # The colour that white becomes.
---@param named? umbra.args.tint
---@return umbra.Recipe
function Filters:tint(color, named) end

---@class umbra.args.to_linear: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # An sRGB image.

---From sRGB to linear light, by the piecewise curve. It does not clamp.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.to_linear # An sRGB image.
---@param named? umbra.args.to_linear
---@return umbra.Recipe
function Generators:to_linear(src, named) end

---From sRGB to linear light, by the piecewise curve. It does not clamp.
---@param named? umbra.args.to_linear
---@return umbra.Recipe
function Filters:to_linear(named) end

---@class umbra.args.to_srgb: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # A linear image.

---From linear light to sRGB, by the piecewise curve. It does not clamp.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.to_srgb # A linear image.
---@param named? umbra.args.to_srgb
---@return umbra.Recipe
function Generators:to_srgb(src, named) end

---From linear light to sRGB, by the piecewise curve. It does not clamp.
---@param named? umbra.args.to_srgb
---@return umbra.Recipe
function Filters:to_srgb(named) end

---@class umbra.args.tonemap: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # A linear image, such as an .hdr file.
---@field curve? "aces"|"reinhard" # Narkowicz's fit of the ACES film curve, or c / (1 + c). Default: "aces".

---Squeezes linear light of any brightness into 0..1, channel by channel. The result is linear too:
---follow it with `to_srgb`.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.tonemap # A linear image, such as an .hdr file.
---@param curve? "aces"|"reinhard"|umbra.args.tonemap # Narkowicz's fit of the ACES film curve, or c / (1 + c). Default: "aces".
---@param named? umbra.args.tonemap
---@return umbra.Recipe
function Generators:tonemap(src, curve, named) end

---Squeezes linear light of any brightness into 0..1, channel by channel. The result is linear too:
---follow it with `to_srgb`.
---@param curve? "aces"|"reinhard"|umbra.args.tonemap # Narkowicz's fit of the ACES film curve, or c / (1 + c). Default: "aces".
---@param named? umbra.args.tonemap
---@return umbra.Recipe
function Filters:tonemap(curve, named) end

---@class umbra.args.union: umbra.args.Pass
---@field a? number|umbra.args.Input # One shape's distances.
---@field b? number|umbra.args.Input # The other's.
---@field blend? number|umbra.args.Input # Rounds the joint wherever a and b differ by less than this. From 0 to 1e9. Default: 0.

---What lies in either shape: min(a, b).
---@param a? number|umbra.args.Input|umbra.args.union # One shape's distances.
---@param b? number|umbra.args.Input|umbra.args.union # The other's.
---@param blend? number|umbra.args.Input|umbra.args.union # Rounds the joint wherever a and b differ by less than this. From 0 to 1e9. Default: 0.
---@param named? umbra.args.union
---@return umbra.Recipe
function Generators:union(a, b, blend, named) end

---What lies in either shape: min(a, b).
---@param b? number|umbra.args.Input|umbra.args.union # The other's.
---@param blend? number|umbra.args.Input|umbra.args.union # Rounds the joint wherever a and b differ by less than this. From 0 to 1e9. Default: 0.
---@param named? umbra.args.union
---@return umbra.Recipe
function Filters:union(b, blend, named) end

---@class umbra.args.unpremultiply: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # An image with premultiplied alpha.

---Divides colour by alpha, which gives the straight alpha that kernels expect. Zero alpha gives
---zero.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.unpremultiply # An image with premultiplied alpha.
---@param named? umbra.args.unpremultiply
---@return umbra.Recipe
function Generators:unpremultiply(src, named) end

---Divides colour by alpha, which gives the straight alpha that kernels expect. Zero alpha gives
---zero.
---@param named? umbra.args.unpremultiply
---@return umbra.Recipe
function Filters:unpremultiply(named) end

---@class umbra.args.uv: umbra.args.Pass

---Each pixel's position as (u, v, 0, 1), from 0 at the top left to 1 at the bottom right.
---@param named? umbra.args.uv
---@return umbra.Recipe
function Generators:uv(named) end

---@class umbra.args.value_noise: umbra.args.Pass
---@field cell? number|number[]|umbra.args.Input # The size of a cell in pixels: a number or {w, h}. From 0 to 1e9. Default: 64.
---@field seed? integer # Picks the picture. Default: 0.
---@field z? number|umbra.args.Input # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@field period? number|table # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@field origin? number|table # The cell at the top left, for chunks of an endless map. From -2000000000 to 2000000000. Default: {0, 0}.
---@field octaves? integer # How many ever finer layers to average. From 1 to 32. Default: 1.
---@field lacunarity? integer # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@field gain? number|umbra.args.Input # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@field fractal? "fbm"|"ridged"|"turbulence" # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@field warp? number|number[]|umbra.args.Input # An offset in pixels, added to the position. Default: {0, 0}.

---A random value in 0..1 at each corner of a cell, blended smoothly between them.
---@param cell? number|number[]|umbra.args.Input|umbra.args.value_noise # The size of a cell in pixels: a number or {w, h}. From 0 to 1e9. Default: 64.
---@param seed? integer|umbra.args.value_noise # Picks the picture. Default: 0.
---@param z? number|umbra.args.Input|umbra.args.value_noise # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@param period? number|table|umbra.args.value_noise # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? number|table|umbra.args.value_noise # The cell at the top left, for chunks of an endless map. From -2000000000 to 2000000000. Default: {0, 0}.
---@param octaves? integer|umbra.args.value_noise # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.value_noise # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.args.Input|umbra.args.value_noise # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.value_noise # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? number|number[]|umbra.args.Input|umbra.args.value_noise # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.value_noise
---@return umbra.Recipe
function Generators:value_noise(cell, seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, named) end

---A random value in 0..1 at each corner of a cell, blended smoothly between them.
---@param seed? integer|umbra.args.value_noise # Picks the picture. Default: 0.
---@param z? number|umbra.args.Input|umbra.args.value_noise # Animates smoothly; 1 further on, the picture is a new one. From -1e9 to 1e9. Default: 0.
---@param period? number|table|umbra.args.value_noise # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? number|table|umbra.args.value_noise # The cell at the top left, for chunks of an endless map. From -2000000000 to 2000000000. Default: {0, 0}.
---@param octaves? integer|umbra.args.value_noise # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.value_noise # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.args.Input|umbra.args.value_noise # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.value_noise # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? number|number[]|umbra.args.Input|umbra.args.value_noise # An offset in pixels, added to the position. Default: {0, 0}.
---@param named? umbra.args.value_noise
---@return umbra.Recipe
function Filters:value_noise(seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, named) end

---@class umbra.args.vignette: umbra.args.Pass
---@field src? number|number[]|string|umbra.args.Input # The image to change.
---@field amount? number|umbra.args.Input # How much light the outside loses. From 0 to 1. Default: 0.5.
---@field inner? number|umbra.args.Input # Where it begins; the middle of each side is 0.5 from the centre. From 0 to 65504. Default: 0.3.
---@field outer? number|umbra.args.Input # Where it is complete. From 0 to 65504. Default: 0.9.

---Darkens towards the corners.
---@param src? number|number[]|string|umbra.args.Input|umbra.args.vignette # The image to change.
---@param amount? number|umbra.args.Input|umbra.args.vignette # How much light the outside loses. From 0 to 1. Default: 0.5.
---@param inner? number|umbra.args.Input|umbra.args.vignette # Where it begins; the middle of each side is 0.5 from the centre. From 0 to 65504. Default: 0.3.
---@param outer? number|umbra.args.Input|umbra.args.vignette # Where it is complete. From 0 to 65504. Default: 0.9.
---@param named? umbra.args.vignette
---@return umbra.Recipe
function Generators:vignette(src, amount, inner, outer, named) end

---Darkens towards the corners.
---@param amount? number|umbra.args.Input|umbra.args.vignette # How much light the outside loses. From 0 to 1. Default: 0.5.
---@param inner? number|umbra.args.Input|umbra.args.vignette # Where it begins; the middle of each side is 0.5 from the centre. From 0 to 65504. Default: 0.3.
---@param outer? number|umbra.args.Input|umbra.args.vignette # Where it is complete. From 0 to 65504. Default: 0.9.
---@param named? umbra.args.vignette
---@return umbra.Recipe
function Filters:vignette(amount, inner, outer, named) end

---@class umbra.args.white_noise: umbra.args.Pass
---@field seed? integer # Picks the picture. Default: 0.

---An independent random value in 0..1 for each pixel.
---@param seed? integer|umbra.args.white_noise # Picks the picture. Default: 0.
---@param named? umbra.args.white_noise
---@return umbra.Recipe
function Generators:white_noise(seed, named) end

---@class umbra.args.worley: umbra.args.Pass
---@field cell? number|number[]|umbra.args.Input # The size of a cell in pixels: a number or {w, h}. From 0 to 1e9. Default: 64.
---@field seed? integer # Picks the picture. Default: 0.
---@field z? number|umbra.args.Input # Moves each point within its cell, looping every 1. From -1e9 to 1e9. Default: 0.
---@field period? number|table # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@field origin? number|table # The cell at the top left, for chunks of an endless map. From -2000000000 to 2000000000. Default: {0, 0}.
---@field octaves? integer # How many ever finer layers to average. From 1 to 32. Default: 1.
---@field lacunarity? integer # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@field gain? number|umbra.args.Input # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@field fractal? "fbm"|"ridged"|"turbulence" # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@field warp? number|number[]|umbra.args.Input # An offset in pixels, added to the position. Default: {0, 0}.
---@field output? "f1"|"f2"|"edge"|"cell" # The nearest distance, the second, f2 - f1, or a value in 0..1 for each point. Default: "f1".
---@field metric? "euclidean"|"manhattan"|"chebyshev" # How distance is measured. Default: "euclidean".
---@field jitter? number|umbra.args.Input # How much of its cell a point may be in; 0 is the middle. From 0 to 1. Default: 1.
---@field points? "grid"|"poisson" # One point a cell, or a Poisson count of mean 1. Default: "grid".

---Cellular noise: the distance, in cells, to the nearest of some scattered points. It is at most 2
---with grid points and 3 with Poisson ones, and f1 is seldom above 1.
---@param cell? number|number[]|umbra.args.Input|umbra.args.worley # The size of a cell in pixels: a number or {w, h}. From 0 to 1e9. Default: 64.
---@param seed? integer|umbra.args.worley # Picks the picture. Default: 0.
---@param z? number|umbra.args.Input|umbra.args.worley # Moves each point within its cell, looping every 1. From -1e9 to 1e9. Default: 0.
---@param period? number|table|umbra.args.worley # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? number|table|umbra.args.worley # The cell at the top left, for chunks of an endless map. From -2000000000 to 2000000000. Default: {0, 0}.
---@param octaves? integer|umbra.args.worley # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.worley # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.args.Input|umbra.args.worley # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.worley # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? number|number[]|umbra.args.Input|umbra.args.worley # An offset in pixels, added to the position. Default: {0, 0}.
---@param output? "f1"|"f2"|"edge"|"cell"|umbra.args.worley # The nearest distance, the second, f2 - f1, or a value in 0..1 for each point. Default: "f1".
---@param metric? "euclidean"|"manhattan"|"chebyshev"|umbra.args.worley # How distance is measured. Default: "euclidean".
---@param jitter? number|umbra.args.Input|umbra.args.worley # How much of its cell a point may be in; 0 is the middle. From 0 to 1. Default: 1.
---@param points? "grid"|"poisson"|umbra.args.worley # One point a cell, or a Poisson count of mean 1. Default: "grid".
---@param named? umbra.args.worley
---@return umbra.Recipe
function Generators:worley(cell, seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, output, metric, jitter, points, named) end

---Cellular noise: the distance, in cells, to the nearest of some scattered points. It is at most 2
---with grid points and 3 with Poisson ones, and f1 is seldom above 1.
---@param seed? integer|umbra.args.worley # Picks the picture. Default: 0.
---@param z? number|umbra.args.Input|umbra.args.worley # Moves each point within its cell, looping every 1. From -1e9 to 1e9. Default: 0.
---@param period? number|table|umbra.args.worley # Repeats after this many cells; 0 never repeats. From 0 to 1e9. Default: {0, 0}.
---@param origin? number|table|umbra.args.worley # The cell at the top left, for chunks of an endless map. From -2000000000 to 2000000000. Default: {0, 0}.
---@param octaves? integer|umbra.args.worley # How many ever finer layers to average. From 1 to 32. Default: 1.
---@param lacunarity? integer|umbra.args.worley # How many times finer each octave is than the last. From 1 to 16. Default: 2.
---@param gain? number|umbra.args.Input|umbra.args.worley # Each octave's weight, relative to the last. From 0 to 1. Default: 0.5.
---@param fractal? "fbm"|"ridged"|"turbulence"|umbra.args.worley # What an octave n adds: n, (1 - |2n - 1|)^2 or |2n - 1|. Default: "fbm".
---@param warp? number|number[]|umbra.args.Input|umbra.args.worley # An offset in pixels, added to the position. Default: {0, 0}.
---@param output? "f1"|"f2"|"edge"|"cell"|umbra.args.worley # The nearest distance, the second, f2 - f1, or a value in 0..1 for each point. Default: "f1".
---@param metric? "euclidean"|"manhattan"|"chebyshev"|umbra.args.worley # How distance is measured. Default: "euclidean".
---@param jitter? number|umbra.args.Input|umbra.args.worley # How much of its cell a point may be in; 0 is the middle. From 0 to 1. Default: 1.
---@param points? "grid"|"poisson"|umbra.args.worley # One point a cell, or a Poisson count of mean 1. Default: "grid".
---@param named? umbra.args.worley
---@return umbra.Recipe
function Filters:worley(seed, z, period, origin, octaves, lacunarity, gain, fractal, warp, output, metric, jitter, points, named) end
