---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.abs: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The values.

---Drops the sign of each channel, and keeps alpha.
---@param src? umbra.Color|umbra.Input|umbra.args.abs # The values.
---@param named? umbra.args.abs
---@return umbra.Recipe
function Generators:abs(src, named) end

---Drops the sign of each channel, and keeps alpha.
---@param named? umbra.args.abs
---@return umbra.Recipe
function Filters:abs(named) end

---@class umbra.args.add: umbra.args.Pass
---@field a? umbra.Color|umbra.Input # The first term.
---@field b? umbra.Color|umbra.Input # The second.

---a + b, with a's alpha.
---@param a? umbra.Color|umbra.Input|umbra.args.add # The first term.
---@param b? umbra.Color|umbra.Input|umbra.args.add # The second.
---@param named? umbra.args.add
---@return umbra.Recipe
function Generators:add(a, b, named) end

---a + b, with a's alpha.
---@param b? umbra.Color|umbra.Input|umbra.args.add # The second.
---@param named? umbra.args.add
---@return umbra.Recipe
function Filters:add(b, named) end

---@class umbra.args.channel: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to take it from.
---@field which? "r"|"g"|"b"|"a"|"luma" # The channel, or Rec. 709 luma.

---One channel as a field.
---@param src? umbra.Color|umbra.Input|umbra.args.channel # The image to take it from.
---@param which? "r"|"g"|"b"|"a"|"luma"|umbra.args.channel # The channel, or Rec. 709 luma.
---@param named? umbra.args.channel
---@return umbra.Recipe
function Generators:channel(src, which, named) end

---One channel as a field.
---@param which? "r"|"g"|"b"|"a"|"luma"|umbra.args.channel # The channel, or Rec. 709 luma.
---@param named? umbra.args.channel
---@return umbra.Recipe
function Filters:channel(which, named) end

---@class umbra.args.combine: umbra.args.Pass
---@field r? number|umbra.Input # Red.
---@field g? number|umbra.Input # Green.
---@field b? number|umbra.Input # Blue.
---@field a? number|umbra.Input # Alpha. Default: 1.

---Makes a colour of fields or numbers.
---@param r? number|umbra.Input|umbra.args.combine # Red.
---@param g? number|umbra.Input|umbra.args.combine # Green.
---@param b? number|umbra.Input|umbra.args.combine # Blue.
---@param a? number|umbra.Input|umbra.args.combine # Alpha. Default: 1.
---@param named? umbra.args.combine
---@return umbra.Recipe
function Generators:combine(r, g, b, a, named) end

---Makes a colour of fields or numbers.
---@param g? number|umbra.Input|umbra.args.combine # Green.
---@param b? number|umbra.Input|umbra.args.combine # Blue.
---@param a? number|umbra.Input|umbra.args.combine # Alpha. Default: 1.
---@param named? umbra.args.combine
---@return umbra.Recipe
function Filters:combine(g, b, a, named) end

---@class umbra.args.divide: umbra.args.Pass
---@field a? umbra.Color|umbra.Input # The dividend.
---@field b? umbra.Color|umbra.Input # The divisor.

---a / b, with a's alpha. Where b is 0 the result is 0.
---@param a? umbra.Color|umbra.Input|umbra.args.divide # The dividend.
---@param b? umbra.Color|umbra.Input|umbra.args.divide # The divisor.
---@param named? umbra.args.divide
---@return umbra.Recipe
function Generators:divide(a, b, named) end

---a / b, with a's alpha. Where b is 0 the result is 0.
---@param b? umbra.Color|umbra.Input|umbra.args.divide # The divisor.
---@param named? umbra.args.divide
---@return umbra.Recipe
function Filters:divide(b, named) end

---@class umbra.args.max: umbra.args.Pass
---@field a? umbra.Color|umbra.Input # One value.
---@field b? umbra.Color|umbra.Input # The other.

---The greater of a and b in each channel, with a's alpha.
---@param a? umbra.Color|umbra.Input|umbra.args.max # One value.
---@param b? umbra.Color|umbra.Input|umbra.args.max # The other.
---@param named? umbra.args.max
---@return umbra.Recipe
function Generators:max(a, b, named) end

---The greater of a and b in each channel, with a's alpha.
---@param b? umbra.Color|umbra.Input|umbra.args.max # The other.
---@param named? umbra.args.max
---@return umbra.Recipe
function Filters:max(b, named) end

---@class umbra.args.min: umbra.args.Pass
---@field a? umbra.Color|umbra.Input # One value.
---@field b? umbra.Color|umbra.Input # The other.

---The lesser of a and b in each channel, with a's alpha.
---@param a? umbra.Color|umbra.Input|umbra.args.min # One value.
---@param b? umbra.Color|umbra.Input|umbra.args.min # The other.
---@param named? umbra.args.min
---@return umbra.Recipe
function Generators:min(a, b, named) end

---The lesser of a and b in each channel, with a's alpha.
---@param b? umbra.Color|umbra.Input|umbra.args.min # The other.
---@param named? umbra.args.min
---@return umbra.Recipe
function Filters:min(b, named) end

---@class umbra.args.mix: umbra.args.Pass
---@field a? umbra.Color|umbra.Input # The result at 0.
---@field b? umbra.Color|umbra.Input # The result at 1.
---@field amount? number|umbra.Input # How far to go; outside 0..1 it extrapolates. Default: 0.5.

---Fades from a to b, alpha too. Each colour counts for as much as it is opaque.
---@param a? umbra.Color|umbra.Input|umbra.args.mix # The result at 0.
---@param b? umbra.Color|umbra.Input|umbra.args.mix # The result at 1.
---@param amount? number|umbra.Input|umbra.args.mix # How far to go; outside 0..1 it extrapolates. Default: 0.5.
---@param named? umbra.args.mix
---@return umbra.Recipe
function Generators:mix(a, b, amount, named) end

---Fades from a to b, alpha too. Each colour counts for as much as it is opaque.
---@param b? umbra.Color|umbra.Input|umbra.args.mix # The result at 1.
---@param amount? number|umbra.Input|umbra.args.mix # How far to go; outside 0..1 it extrapolates. Default: 0.5.
---@param named? umbra.args.mix
---@return umbra.Recipe
function Filters:mix(b, amount, named) end

---@class umbra.args.multiply: umbra.args.Pass
---@field a? umbra.Color|umbra.Input # The first factor.
---@field b? umbra.Color|umbra.Input # The second.

---a * b, with a's alpha.
---@param a? umbra.Color|umbra.Input|umbra.args.multiply # The first factor.
---@param b? umbra.Color|umbra.Input|umbra.args.multiply # The second.
---@param named? umbra.args.multiply
---@return umbra.Recipe
function Generators:multiply(a, b, named) end

---a * b, with a's alpha.
---@param b? umbra.Color|umbra.Input|umbra.args.multiply # The second.
---@param named? umbra.args.multiply
---@return umbra.Recipe
function Filters:multiply(b, named) end

---@class umbra.args.remap: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The values to map.
---@field from? umbra.Vector|umbra.Input # The range that they come in. An empty one makes a step. Default: {0, 1}.
---@field to? umbra.Vector|umbra.Input # The range that it becomes. Default: {0, 1}.
---@field clamp? boolean # Whether to stop at the ends of `to`. Default: false.

---Maps one range onto another along a straight line, and keeps alpha.
---@param src? umbra.Color|umbra.Input|umbra.args.remap # The values to map.
---@param from? umbra.Vector|umbra.Input|umbra.args.remap # The range that they come in. An empty one makes a step. Default: {0, 1}.
---@param to? umbra.Vector|umbra.Input|umbra.args.remap # The range that it becomes. Default: {0, 1}.
---@param clamp? boolean|umbra.args.remap # Whether to stop at the ends of `to`. Default: false.
---@param named? umbra.args.remap
---@return umbra.Recipe
function Generators:remap(src, from, to, clamp, named) end

---Maps one range onto another along a straight line, and keeps alpha.
---@param from? umbra.Vector|umbra.Input|umbra.args.remap # The range that they come in. An empty one makes a step. Default: {0, 1}.
---@param to? umbra.Vector|umbra.Input|umbra.args.remap # The range that it becomes. Default: {0, 1}.
---@param clamp? boolean|umbra.args.remap # Whether to stop at the ends of `to`. Default: false.
---@param named? umbra.args.remap
---@return umbra.Recipe
function Filters:remap(from, to, clamp, named) end

---@class umbra.args.subtract: umbra.args.Pass
---@field a? umbra.Color|umbra.Input # What to subtract from.
---@field b? umbra.Color|umbra.Input # What to subtract.

---a - b, with a's alpha.
---@param a? umbra.Color|umbra.Input|umbra.args.subtract # What to subtract from.
---@param b? umbra.Color|umbra.Input|umbra.args.subtract # What to subtract.
---@param named? umbra.args.subtract
---@return umbra.Recipe
function Generators:subtract(a, b, named) end

---a - b, with a's alpha.
---@param b? umbra.Color|umbra.Input|umbra.args.subtract # What to subtract.
---@param named? umbra.args.subtract
---@return umbra.Recipe
function Filters:subtract(b, named) end
