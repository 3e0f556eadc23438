---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.bleed: umbra.args.SamplingPass
---@field src? umbra.Input # The image.

---Gives each transparent pixel the colour of the nearest visible one, and keeps alpha. Then a GPU
---that filters a sprite without weighting by alpha draws no dark fringe.
---@param src? umbra.Input|umbra.args.bleed # The image.
---@param named? umbra.args.bleed
---@return umbra.Recipe
function Generators:bleed(src, named) end

---Gives each transparent pixel the colour of the nearest visible one, and keeps alpha. Then a GPU
---that filters a sprite without weighting by alpha draws no dark fringe.
---@param named? umbra.args.bleed
---@return umbra.Recipe
function Filters:bleed(named) end

---@class umbra.args.bricks: umbra.args.SamplingPass
---@field count? umbra.Vector # How many across and down: a number or {columns, rows}. From 1 to 100000.
---@field offset? number # How far every other row is shifted, in bricks. From -1000 to 1000. Default: 0.5.
---@field gap? number|umbra.Input # The width of the mortar, in pixels. From 0 to 1e9. Default: 4.
---@field corner? number|umbra.Input # The radius of a brick's corners, in pixels. From 0 to 1e9. Default: 0.
---@field output? "distance"|"cell"|"uv" # The distance to the bricks, in pixels; a value in 0..1 for each brick; or the place within the brick as (u, v, 0, 1). Default: "distance".
---@field seed? integer # Picks the values of the cells. Default: 0.
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.

---A wall of bricks that fills the frame, and tiles. Each brick's cell takes in half the mortar
---round it.
---@param count? umbra.Vector|umbra.args.bricks # How many across and down: a number or {columns, rows}. From 1 to 100000.
---@param offset? number|umbra.args.bricks # How far every other row is shifted, in bricks. From -1000 to 1000. Default: 0.5.
---@param gap? number|umbra.Input|umbra.args.bricks # The width of the mortar, in pixels. From 0 to 1e9. Default: 4.
---@param corner? number|umbra.Input|umbra.args.bricks # The radius of a brick's corners, in pixels. From 0 to 1e9. Default: 0.
---@param output? "distance"|"cell"|"uv"|umbra.args.bricks # The distance to the bricks, in pixels; a value in 0..1 for each brick; or the place within the brick as (u, v, 0, 1). Default: "distance".
---@param seed? integer|umbra.args.bricks # Picks the values of the cells. Default: 0.
---@param warp? umbra.Vector|umbra.Input|umbra.args.bricks # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.bricks
---@return umbra.Recipe
function Generators:bricks(count, offset, gap, corner, output, seed, warp, named) end

---@class umbra.args.curvature: umbra.args.SamplingPass
---@field height? umbra.Input # A field, or an image whose luma times alpha is the height.
---@field strength? number|umbra.Input # The height of 1.0, in pixels. Default: 16.

---How a height map bends: 0.5 where it is flat or evenly sloped, more on ridges and less in
---hollows. It is 0.5 - strength * laplacian / 4. Blur the heights first for broader wear.
---@param height? umbra.Input|umbra.args.curvature # A field, or an image whose luma times alpha is the height.
---@param strength? number|umbra.Input|umbra.args.curvature # The height of 1.0, in pixels. Default: 16.
---@param named? umbra.args.curvature
---@return umbra.Recipe
function Generators:curvature(height, strength, named) end

---How a height map bends: 0.5 where it is flat or evenly sloped, more on ridges and less in
---hollows. It is 0.5 - strength * laplacian / 4. Blur the heights first for broader wear.
---@param strength? number|umbra.Input|umbra.args.curvature # The height of 1.0, in pixels. Default: 16.
---@param named? umbra.args.curvature
---@return umbra.Recipe
function Filters:curvature(strength, named) end

---@class umbra.args.occlusion: umbra.args.SamplingPass
---@field height? umbra.Input # A field, or an image whose luma times alpha is the height.
---@field radius? number|umbra.Input # How far it looks, in pixels. From 1 to 4096. Default: 16.
---@field strength? number|umbra.Input # The height of 1.0, in pixels. From 0 to 1e9. Default: 16.

---Ambient occlusion: the share of an even sky's light that reaches each pixel of a height map, so 1
---is open. It is the mean over 16 directions of the squared cosine of the horizon, which 8 samples
---find. Far ones count for less.
---@param height? umbra.Input|umbra.args.occlusion # A field, or an image whose luma times alpha is the height.
---@param radius? number|umbra.Input|umbra.args.occlusion # How far it looks, in pixels. From 1 to 4096. Default: 16.
---@param strength? number|umbra.Input|umbra.args.occlusion # The height of 1.0, in pixels. From 0 to 1e9. Default: 16.
---@param named? umbra.args.occlusion
---@return umbra.Recipe
function Generators:occlusion(height, radius, strength, named) end

---Ambient occlusion: the share of an even sky's light that reaches each pixel of a height map, so 1
---is open. It is the mean over 16 directions of the squared cosine of the horizon, which 8 samples
---find. Far ones count for less.
---@param radius? number|umbra.Input|umbra.args.occlusion # How far it looks, in pixels. From 1 to 4096. Default: 16.
---@param strength? number|umbra.Input|umbra.args.occlusion # The height of 1.0, in pixels. From 0 to 1e9. Default: 16.
---@param named? umbra.args.occlusion
---@return umbra.Recipe
function Filters:occlusion(radius, strength, named) end

---@class umbra.args.slope_blur: umbra.args.SamplingPass
---@field src? umbra.Input # The image to smear.
---@field height? umbra.Input # A field, or an image whose luma times alpha is the height. It is stretched over `src`.
---@field amount? number|umbra.Input # The path's length in pixels, where heights change by 1 in 64 pixels or faster. It is shorter on gentler slopes. A negative one smears upwards. From -4096 to 4096. Default: 8.
---@field mode? "blur"|"min"|"max" # What it takes of the path: the mean, the least or the most. Default: "blur".
---@field samples? integer # How many steps the path has. From 1 to 256. Default: 16.

---Smears an image down the slopes of a height map: each pixel gathers from a path that climbs from
---it. With noise as the heights, `"min"` chips the edges of a mask.
---@param src? umbra.Input|umbra.args.slope_blur # The image to smear.
---@param height? umbra.Input|umbra.args.slope_blur # A field, or an image whose luma times alpha is the height. It is stretched over `src`.
---@param amount? number|umbra.Input|umbra.args.slope_blur # The path's length in pixels, where heights change by 1 in 64 pixels or faster. It is shorter on gentler slopes. A negative one smears upwards. From -4096 to 4096. Default: 8.
---@param mode? "blur"|"min"|"max"|umbra.args.slope_blur # What it takes of the path: the mean, the least or the most. Default: "blur".
---@param samples? integer|umbra.args.slope_blur # How many steps the path has. From 1 to 256. Default: 16.
---@param named? umbra.args.slope_blur
---@return umbra.Recipe
function Generators:slope_blur(src, height, amount, mode, samples, named) end

---Smears an image down the slopes of a height map: each pixel gathers from a path that climbs from
---it. With noise as the heights, `"min"` chips the edges of a mask.
---@param height? umbra.Input|umbra.args.slope_blur # A field, or an image whose luma times alpha is the height. It is stretched over `src`.
---@param amount? number|umbra.Input|umbra.args.slope_blur # The path's length in pixels, where heights change by 1 in 64 pixels or faster. It is shorter on gentler slopes. A negative one smears upwards. From -4096 to 4096. Default: 8.
---@param mode? "blur"|"min"|"max"|umbra.args.slope_blur # What it takes of the path: the mean, the least or the most. Default: "blur".
---@param samples? integer|umbra.args.slope_blur # How many steps the path has. From 1 to 256. Default: 16.
---@param named? umbra.args.slope_blur
---@return umbra.Recipe
function Filters:slope_blur(height, amount, mode, samples, named) end
