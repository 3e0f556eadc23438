---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.bleed: umbra.args.SamplingPass
---@field src? umbra.Input # The image.

---Gives each transparent pixel the colour of the nearest visible one, and keeps alpha. This
---prevents dark fringes when a GPU filters a sprite that has straight alpha.
---@param src? umbra.Input|umbra.args.bleed # The image.
---@param named? umbra.args.bleed
---@return umbra.Recipe
function Generators:bleed(src, named) end

---Gives each transparent pixel the colour of the nearest visible one, and keeps alpha. This
---prevents dark fringes when a GPU filters a sprite that has straight alpha.
---@param named? umbra.args.bleed
---@return umbra.Recipe
function Filters:bleed(named) end

---@class umbra.args.bricks: umbra.args.SamplingPass
---@field count? umbra.Vector # The number of bricks across and down: a number or {columns, rows}. From 1 to 100000.
---@field offset? number # How far every other row is shifted, in bricks. From -1000 to 1000. Default: 0.5.
---@field gap? number|umbra.Input # The width of the mortar, in pixels. From 0 to 1e9. Default: 4.
---@field corner? number|umbra.Input # The radius of a brick's corners, in pixels. From 0 to 1e9. Default: 0.
---@field output? "distance"|"cell"|"uv" # `"distance"` is the distance to the bricks, in pixels. `"cell"` is a random value in 0..1 for each brick. `"uv"` is the position within the brick, as (u, v, 0, 1). Default: "distance".
---@field seed? integer # Selects the random values of `"cell"`. Default: 0.
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.

---A wall of bricks that fills the result, and tiles. Each brick's cell includes half of the mortar
---around it.
---@param count? umbra.Vector|umbra.args.bricks # The number of bricks across and down: a number or {columns, rows}. From 1 to 100000.
---@param offset? number|umbra.args.bricks # How far every other row is shifted, in bricks. From -1000 to 1000. Default: 0.5.
---@param gap? number|umbra.Input|umbra.args.bricks # The width of the mortar, in pixels. From 0 to 1e9. Default: 4.
---@param corner? number|umbra.Input|umbra.args.bricks # The radius of a brick's corners, in pixels. From 0 to 1e9. Default: 0.
---@param output? "distance"|"cell"|"uv"|umbra.args.bricks # `"distance"` is the distance to the bricks, in pixels. `"cell"` is a random value in 0..1 for each brick. `"uv"` is the position within the brick, as (u, v, 0, 1). Default: "distance".
---@param seed? integer|umbra.args.bricks # Selects the random values of `"cell"`. Default: 0.
---@param warp? umbra.Vector|umbra.Input|umbra.args.bricks # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.bricks
---@return umbra.Recipe
function Generators:bricks(count, offset, gap, corner, output, seed, warp, named) end

---@class umbra.args.curvature: umbra.args.SamplingPass
---@field height? umbra.Input # A field, or an image whose luma times alpha is the height.
---@field strength? number|umbra.Input # How many pixels high a height of 1 is. Default: 16.

---The curvature of a height map: 0.5 where it is flat or evenly sloped, more on ridges and less in
---hollows. The formula is 0.5 - strength * laplacian / 4. Blur the heights first to pick out
---broader features.
---@param height? umbra.Input|umbra.args.curvature # A field, or an image whose luma times alpha is the height.
---@param strength? number|umbra.Input|umbra.args.curvature # How many pixels high a height of 1 is. Default: 16.
---@param named? umbra.args.curvature
---@return umbra.Recipe
function Generators:curvature(height, strength, named) end

---The curvature of a height map: 0.5 where it is flat or evenly sloped, more on ridges and less in
---hollows. The formula is 0.5 - strength * laplacian / 4. Blur the heights first to pick out
---broader features.
---@param strength? number|umbra.Input|umbra.args.curvature # How many pixels high a height of 1 is. Default: 16.
---@param named? umbra.args.curvature
---@return umbra.Recipe
function Filters:curvature(strength, named) end

---@class umbra.args.occlusion: umbra.args.SamplingPass
---@field height? umbra.Input # A field, or an image whose luma times alpha is the height.
---@field radius? number|umbra.Input # How far to search for the horizon, in pixels. From 1 to 4096. Default: 16.
---@field strength? number|umbra.Input # How many pixels high a height of 1 is. From 0 to 1e9. Default: 16.

---The ambient occlusion of a height map: the fraction of a uniform sky's light that reaches each
---pixel. 1 means unoccluded. The result is the mean, over 16 directions, of the squared cosine of
---the horizon's elevation. Each direction takes 8 samples, and distant samples count for less.
---@param height? umbra.Input|umbra.args.occlusion # A field, or an image whose luma times alpha is the height.
---@param radius? number|umbra.Input|umbra.args.occlusion # How far to search for the horizon, in pixels. From 1 to 4096. Default: 16.
---@param strength? number|umbra.Input|umbra.args.occlusion # How many pixels high a height of 1 is. From 0 to 1e9. Default: 16.
---@param named? umbra.args.occlusion
---@return umbra.Recipe
function Generators:occlusion(height, radius, strength, named) end

---The ambient occlusion of a height map: the fraction of a uniform sky's light that reaches each
---pixel. 1 means unoccluded. The result is the mean, over 16 directions, of the squared cosine of
---the horizon's elevation. Each direction takes 8 samples, and distant samples count for less.
---@param radius? number|umbra.Input|umbra.args.occlusion # How far to search for the horizon, in pixels. From 1 to 4096. Default: 16.
---@param strength? number|umbra.Input|umbra.args.occlusion # How many pixels high a height of 1 is. From 0 to 1e9. Default: 16.
---@param named? umbra.args.occlusion
---@return umbra.Recipe
function Filters:occlusion(radius, strength, named) end

---@class umbra.args.slope_blur: umbra.args.SamplingPass
---@field src? umbra.Input # The image to smear.
---@field height? umbra.Input # A field, or an image whose luma times alpha is the height. It is stretched over `src`.
---@field amount? number|umbra.Input # The path's length in pixels, on slopes of at least 1 in 64 pixels. The path is shorter on gentler slopes. A negative amount smears uphill. From -4096 to 4096. Default: 8.
---@field mode? "blur"|"min"|"max" # How the samples are combined: their mean, minimum or maximum. Default: "blur".
---@field samples? integer # How many steps the path has. From 1 to 256. Default: 16.

---Smears an image down the slopes of a height map. Each pixel combines samples from a path that
---runs uphill from it. With noise as the heights, `mode = "min"` chips the edges of a mask.
---@param src? umbra.Input|umbra.args.slope_blur # The image to smear.
---@param height? umbra.Input|umbra.args.slope_blur # A field, or an image whose luma times alpha is the height. It is stretched over `src`.
---@param amount? number|umbra.Input|umbra.args.slope_blur # The path's length in pixels, on slopes of at least 1 in 64 pixels. The path is shorter on gentler slopes. A negative amount smears uphill. From -4096 to 4096. Default: 8.
---@param mode? "blur"|"min"|"max"|umbra.args.slope_blur # How the samples are combined: their mean, minimum or maximum. Default: "blur".
---@param samples? integer|umbra.args.slope_blur # How many steps the path has. From 1 to 256. Default: 16.
---@param named? umbra.args.slope_blur
---@return umbra.Recipe
function Generators:slope_blur(src, height, amount, mode, samples, named) end

---Smears an image down the slopes of a height map. Each pixel combines samples from a path that
---runs uphill from it. With noise as the heights, `mode = "min"` chips the edges of a mask.
---@param height? umbra.Input|umbra.args.slope_blur # A field, or an image whose luma times alpha is the height. It is stretched over `src`.
---@param amount? number|umbra.Input|umbra.args.slope_blur # The path's length in pixels, on slopes of at least 1 in 64 pixels. The path is shorter on gentler slopes. A negative amount smears uphill. From -4096 to 4096. Default: 8.
---@param mode? "blur"|"min"|"max"|umbra.args.slope_blur # How the samples are combined: their mean, minimum or maximum. Default: "blur".
---@param samples? integer|umbra.args.slope_blur # How many steps the path has. From 1 to 256. Default: 16.
---@param named? umbra.args.slope_blur
---@return umbra.Recipe
function Filters:slope_blur(height, amount, mode, samples, named) end
