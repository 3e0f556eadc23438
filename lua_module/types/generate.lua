---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.checker: umbra.args.Pass
---@field cell? umbra.Vector|umbra.Input # The size of a square in pixels, or {width, height}. From above 0 to 1e9. Default: 8.
---@field even? umbra.Color|umbra.Input # The colour of the square at the top left. Default: "#ffffff".
---@field odd? umbra.Color|umbra.Input # The colour of its neighbours. Default: "#000000".
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.

---A chequerboard.
---@param cell? umbra.Vector|umbra.Input|umbra.args.checker # The size of a square in pixels, or {width, height}. From above 0 to 1e9. Default: 8.
---@param even? umbra.Color|umbra.Input|umbra.args.checker # The colour of the square at the top left. Default: "#ffffff".
---@param odd? umbra.Color|umbra.Input|umbra.args.checker # The colour of its neighbours. Default: "#000000".
---@param warp? umbra.Vector|umbra.Input|umbra.args.checker # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.checker
---@return umbra.Recipe
function Generators:checker(cell, even, odd, warp, named) end

---A chequerboard.
---@param even? umbra.Color|umbra.Input|umbra.args.checker # The colour of the square at the top left. Default: "#ffffff".
---@param odd? umbra.Color|umbra.Input|umbra.args.checker # The colour of its neighbours. Default: "#000000".
---@param warp? umbra.Vector|umbra.Input|umbra.args.checker # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.checker
---@return umbra.Recipe
function Filters:checker(even, odd, warp, named) end

---@class umbra.args.gradient: umbra.args.Pass
---@field a? umbra.Vector|umbra.Input # The start point, in pixels.
---@field b? umbra.Vector|umbra.Input # The end point. If it equals `a`, the whole image has the colour `to`.
---@field from? umbra.Color|umbra.Input # The colour at the start. Default: "#000000".
---@field to? umbra.Color|umbra.Input # The colour at the end. Default: "#ffffff".
---@field shape? "linear"|"radial"|"conic" # Along the line from a to b, outwards from a, or clockwise around a from the direction of b. Default: "linear".
---@field warp? umbra.Vector|umbra.Input # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.

---Fades between two colours. For more colours, keep the default black and white, and apply `ramp`
---to the result.
---@param a? umbra.Vector|umbra.Input|umbra.args.gradient # The start point, in pixels.
---@param b? umbra.Vector|umbra.Input|umbra.args.gradient # The end point. If it equals `a`, the whole image has the colour `to`.
---@param from? umbra.Color|umbra.Input|umbra.args.gradient # The colour at the start. Default: "#000000".
---@param to? umbra.Color|umbra.Input|umbra.args.gradient # The colour at the end. Default: "#ffffff".
---@param shape? "linear"|"radial"|"conic"|umbra.args.gradient # Along the line from a to b, outwards from a, or clockwise around a from the direction of b. Default: "linear".
---@param warp? umbra.Vector|umbra.Input|umbra.args.gradient # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.gradient
---@return umbra.Recipe
function Generators:gradient(a, b, from, to, shape, warp, named) end

---Fades between two colours. For more colours, keep the default black and white, and apply `ramp`
---to the result.
---@param b? umbra.Vector|umbra.Input|umbra.args.gradient # The end point. If it equals `a`, the whole image has the colour `to`.
---@param from? umbra.Color|umbra.Input|umbra.args.gradient # The colour at the start. Default: "#000000".
---@param to? umbra.Color|umbra.Input|umbra.args.gradient # The colour at the end. Default: "#ffffff".
---@param shape? "linear"|"radial"|"conic"|umbra.args.gradient # Along the line from a to b, outwards from a, or clockwise around a from the direction of b. Default: "linear".
---@param warp? umbra.Vector|umbra.Input|umbra.args.gradient # An offset in pixels, added to the position. From -2e6 to 2e6. Default: {0, 0}.
---@param named? umbra.args.gradient
---@return umbra.Recipe
function Filters:gradient(b, from, to, shape, warp, named) end

---@class umbra.args.solid: umbra.args.Pass
---@field color? umbra.Color|umbra.Input # The colour.

---One colour everywhere.
---@param color? umbra.Color|umbra.Input|umbra.args.solid # The colour.
---@param named? umbra.args.solid
---@return umbra.Recipe
function Generators:solid(color, named) end

---One colour everywhere.
---@param named? umbra.args.solid
---@return umbra.Recipe
function Filters:solid(named) end

---@class umbra.args.uv: umbra.args.Pass

---Each pixel's position as (u, v, 0, 1), from 0 at the top left to 1 at the bottom right.
---@param named? umbra.args.uv
---@return umbra.Recipe
function Generators:uv(named) end

---@class umbra.args.xy: umbra.args.Pass

---Each pixel's position as (x, y, 0, 1), in pixels. Centres are at +0.5.
---@param named? umbra.args.xy
---@return umbra.Recipe
function Generators:xy(named) end
