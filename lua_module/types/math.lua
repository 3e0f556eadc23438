---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.abs: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The values.

---The absolute value of each channel. It keeps alpha.
---@param src? umbra.Color|umbra.Input|umbra.args.abs # The values.
---@param named? umbra.args.abs
---@return umbra.Recipe
function Generators:abs(src, named) end

---The absolute value of each channel. It keeps alpha.
---@param named? umbra.args.abs
---@return umbra.Recipe
function Filters:abs(named) end

---@class umbra.args.add: umbra.args.Pass
---@field a? umbra.Color|umbra.Input # The first operand.
---@field b? umbra.Color|umbra.Input # The second operand.

---a + b, with a's alpha.
---@param a? umbra.Color|umbra.Input|umbra.args.add # The first operand.
---@param b? umbra.Color|umbra.Input|umbra.args.add # The second operand.
---@param named? umbra.args.add
---@return umbra.Recipe
function Generators:add(a, b, named) end

---a + b, with a's alpha.
---@param b? umbra.Color|umbra.Input|umbra.args.add # The second operand.
---@param named? umbra.args.add
---@return umbra.Recipe
function Filters:add(b, named) end

---@class umbra.args.atan: umbra.args.Pass
---@field y? umbra.Color|umbra.Input # The y coordinate, which points down.
---@field x? umbra.Color|umbra.Input # The x coordinate, which points right. Default: 1.

---The angle of the point (x, y), in degrees from -180 to 180, with y's alpha. The angle of (0, 0)
---is 0.
---@param y? umbra.Color|umbra.Input|umbra.args.atan # The y coordinate, which points down.
---@param x? umbra.Color|umbra.Input|umbra.args.atan # The x coordinate, which points right. Default: 1.
---@param named? umbra.args.atan
---@return umbra.Recipe
function Generators:atan(y, x, named) end

---The angle of the point (x, y), in degrees from -180 to 180, with y's alpha. The angle of (0, 0)
---is 0.
---@param x? umbra.Color|umbra.Input|umbra.args.atan # The x coordinate, which points right. Default: 1.
---@param named? umbra.args.atan
---@return umbra.Recipe
function Filters:atan(x, named) end

---@class umbra.args.ceil: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The values.

---Rounds each channel up to a whole number.
---@param src? umbra.Color|umbra.Input|umbra.args.ceil # The values.
---@param named? umbra.args.ceil
---@return umbra.Recipe
function Generators:ceil(src, named) end

---Rounds each channel up to a whole number.
---@param named? umbra.args.ceil
---@return umbra.Recipe
function Filters:ceil(named) end

---@class umbra.args.channel: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to take it from.
---@field which? "r"|"g"|"b"|"a"|"luma" # The channel, or Rec. 709 luma.

---Extracts one channel as a field.
---@param src? umbra.Color|umbra.Input|umbra.args.channel # The image to take it from.
---@param which? "r"|"g"|"b"|"a"|"luma"|umbra.args.channel # The channel, or Rec. 709 luma.
---@param named? umbra.args.channel
---@return umbra.Recipe
function Generators:channel(src, which, named) end

---Extracts one channel as a field.
---@param which? "r"|"g"|"b"|"a"|"luma"|umbra.args.channel # The channel, or Rec. 709 luma.
---@param named? umbra.args.channel
---@return umbra.Recipe
function Filters:channel(which, named) end

---@class umbra.args.clamp: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The values.
---@field low? umbra.Color|umbra.Input # The lower limit. Default: 0.
---@field high? umbra.Color|umbra.Input # The upper limit. Default: 1.

---Keeps each channel between two values. NaN becomes `low`.
---@param src? umbra.Color|umbra.Input|umbra.args.clamp # The values.
---@param low? umbra.Color|umbra.Input|umbra.args.clamp # The lower limit. Default: 0.
---@param high? umbra.Color|umbra.Input|umbra.args.clamp # The upper limit. Default: 1.
---@param named? umbra.args.clamp
---@return umbra.Recipe
function Generators:clamp(src, low, high, named) end

---Keeps each channel between two values. NaN becomes `low`.
---@param low? umbra.Color|umbra.Input|umbra.args.clamp # The lower limit. Default: 0.
---@param high? umbra.Color|umbra.Input|umbra.args.clamp # The upper limit. Default: 1.
---@param named? umbra.args.clamp
---@return umbra.Recipe
function Filters:clamp(low, high, named) end

---@class umbra.args.combine: umbra.args.Pass
---@field r? number|umbra.Input # Red.
---@field g? number|umbra.Input # Green.
---@field b? number|umbra.Input # Blue.
---@field a? number|umbra.Input # Alpha. Default: 1.

---Builds a colour image from separate channels, each a field or a number.
---@param r? number|umbra.Input|umbra.args.combine # Red.
---@param g? number|umbra.Input|umbra.args.combine # Green.
---@param b? number|umbra.Input|umbra.args.combine # Blue.
---@param a? number|umbra.Input|umbra.args.combine # Alpha. Default: 1.
---@param named? umbra.args.combine
---@return umbra.Recipe
function Generators:combine(r, g, b, a, named) end

---Builds a colour image from separate channels, each a field or a number.
---@param g? number|umbra.Input|umbra.args.combine # Green.
---@param b? number|umbra.Input|umbra.args.combine # Blue.
---@param a? number|umbra.Input|umbra.args.combine # Alpha. Default: 1.
---@param named? umbra.args.combine
---@return umbra.Recipe
function Filters:combine(g, b, a, named) end

---@class umbra.args.cos: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # Angles, in degrees.

---The cosine of each channel.
---@param src? umbra.Color|umbra.Input|umbra.args.cos # Angles, in degrees.
---@param named? umbra.args.cos
---@return umbra.Recipe
function Generators:cos(src, named) end

---The cosine of each channel.
---@param named? umbra.args.cos
---@return umbra.Recipe
function Filters:cos(named) end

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

---@class umbra.args.equal: umbra.args.Pass
---@field a? umbra.Color|umbra.Input # The values.
---@field b? umbra.Color|umbra.Input # What to compare them with.
---@field tolerance? number|umbra.Input # The largest difference that still counts as equal. From 0 to 1e+38. Default: 0.

---1 in each channel where a equals b, and 0 elsewhere, with a's alpha.
---@param a? umbra.Color|umbra.Input|umbra.args.equal # The values.
---@param b? umbra.Color|umbra.Input|umbra.args.equal # What to compare them with.
---@param tolerance? number|umbra.Input|umbra.args.equal # The largest difference that still counts as equal. From 0 to 1e+38. Default: 0.
---@param named? umbra.args.equal
---@return umbra.Recipe
function Generators:equal(a, b, tolerance, named) end

---1 in each channel where a equals b, and 0 elsewhere, with a's alpha.
---@param b? umbra.Color|umbra.Input|umbra.args.equal # What to compare them with.
---@param tolerance? number|umbra.Input|umbra.args.equal # The largest difference that still counts as equal. From 0 to 1e+38. Default: 0.
---@param named? umbra.args.equal
---@return umbra.Recipe
function Filters:equal(b, tolerance, named) end

---@class umbra.args.exp: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The exponents.

---e to the power of each channel. The result is capped near the largest float, so it is never
---infinite.
---@param src? umbra.Color|umbra.Input|umbra.args.exp # The exponents.
---@param named? umbra.args.exp
---@return umbra.Recipe
function Generators:exp(src, named) end

---e to the power of each channel. The result is capped near the largest float, so it is never
---infinite.
---@param named? umbra.args.exp
---@return umbra.Recipe
function Filters:exp(named) end

---@class umbra.args.floor: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The values.

---Rounds each channel down to a whole number.
---@param src? umbra.Color|umbra.Input|umbra.args.floor # The values.
---@param named? umbra.args.floor
---@return umbra.Recipe
function Generators:floor(src, named) end

---Rounds each channel down to a whole number.
---@param named? umbra.args.floor
---@return umbra.Recipe
function Filters:floor(named) end

---@class umbra.args.fract: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The values.

---The fractional part of each channel: src - floor(src).
---@param src? umbra.Color|umbra.Input|umbra.args.fract # The values.
---@param named? umbra.args.fract
---@return umbra.Recipe
function Generators:fract(src, named) end

---The fractional part of each channel: src - floor(src).
---@param named? umbra.args.fract
---@return umbra.Recipe
function Filters:fract(named) end

---@class umbra.args.greater: umbra.args.Pass
---@field a? umbra.Color|umbra.Input # The values.
---@field b? umbra.Color|umbra.Input # What to compare them with.

---1 in each channel where a is above b, and 0 elsewhere, with a's alpha.
---@param a? umbra.Color|umbra.Input|umbra.args.greater # The values.
---@param b? umbra.Color|umbra.Input|umbra.args.greater # What to compare them with.
---@param named? umbra.args.greater
---@return umbra.Recipe
function Generators:greater(a, b, named) end

---1 in each channel where a is above b, and 0 elsewhere, with a's alpha.
---@param b? umbra.Color|umbra.Input|umbra.args.greater # What to compare them with.
---@param named? umbra.args.greater
---@return umbra.Recipe
function Filters:greater(b, named) end

---@class umbra.args.length: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The vectors.

---The length of (r, g, b), as a field.
---@param src? umbra.Color|umbra.Input|umbra.args.length # The vectors.
---@param named? umbra.args.length
---@return umbra.Recipe
function Generators:length(src, named) end

---The length of (r, g, b), as a field.
---@param named? umbra.args.length
---@return umbra.Recipe
function Filters:length(named) end

---@class umbra.args.less: umbra.args.Pass
---@field a? umbra.Color|umbra.Input # The values.
---@field b? umbra.Color|umbra.Input # What to compare them with.

---1 in each channel where a is below b, and 0 elsewhere, with a's alpha.
---@param a? umbra.Color|umbra.Input|umbra.args.less # The values.
---@param b? umbra.Color|umbra.Input|umbra.args.less # What to compare them with.
---@param named? umbra.args.less
---@return umbra.Recipe
function Generators:less(a, b, named) end

---1 in each channel where a is below b, and 0 elsewhere, with a's alpha.
---@param b? umbra.Color|umbra.Input|umbra.args.less # What to compare them with.
---@param named? umbra.args.less
---@return umbra.Recipe
function Filters:less(b, named) end

---@class umbra.args.log: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The values.
---@field base? number|umbra.Input # The base of the logarithm. With a base of 1 the result is 0. From above 0 to 1e+38. Default: 2.718281828.

---The logarithm of each channel. Zero and negative values are treated as 2 ^ -126, the smallest
---normal float.
---@param src? umbra.Color|umbra.Input|umbra.args.log # The values.
---@param base? number|umbra.Input|umbra.args.log # The base of the logarithm. With a base of 1 the result is 0. From above 0 to 1e+38. Default: 2.718281828.
---@param named? umbra.args.log
---@return umbra.Recipe
function Generators:log(src, base, named) end

---The logarithm of each channel. Zero and negative values are treated as 2 ^ -126, the smallest
---normal float.
---@param base? number|umbra.Input|umbra.args.log # The base of the logarithm. With a base of 1 the result is 0. From above 0 to 1e+38. Default: 2.718281828.
---@param named? umbra.args.log
---@return umbra.Recipe
function Filters:log(base, named) end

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
---@field a? umbra.Color|umbra.Input # The result where `amount` is 0.
---@field b? umbra.Color|umbra.Input # The result where `amount` is 1.
---@field amount? number|umbra.Input # The interpolation factor. Outside 0..1 it extrapolates. Default: 0.5.

---Interpolates from a to b, including alpha. Colours are weighted by their alpha, as if
---premultiplied.
---@param a? umbra.Color|umbra.Input|umbra.args.mix # The result where `amount` is 0.
---@param b? umbra.Color|umbra.Input|umbra.args.mix # The result where `amount` is 1.
---@param amount? number|umbra.Input|umbra.args.mix # The interpolation factor. Outside 0..1 it extrapolates. Default: 0.5.
---@param named? umbra.args.mix
---@return umbra.Recipe
function Generators:mix(a, b, amount, named) end

---Interpolates from a to b, including alpha. Colours are weighted by their alpha, as if
---premultiplied.
---@param b? umbra.Color|umbra.Input|umbra.args.mix # The result where `amount` is 1.
---@param amount? number|umbra.Input|umbra.args.mix # The interpolation factor. Outside 0..1 it extrapolates. Default: 0.5.
---@param named? umbra.args.mix
---@return umbra.Recipe
function Filters:mix(b, amount, named) end

---@class umbra.args.mod: umbra.args.Pass
---@field a? umbra.Color|umbra.Input # The dividend.
---@field b? umbra.Color|umbra.Input # The divisor.

---a % b, with b's sign as in Lua, and a's alpha. Where b is 0 the result is 0.
---@param a? umbra.Color|umbra.Input|umbra.args.mod # The dividend.
---@param b? umbra.Color|umbra.Input|umbra.args.mod # The divisor.
---@param named? umbra.args.mod
---@return umbra.Recipe
function Generators:mod(a, b, named) end

---a % b, with b's sign as in Lua, and a's alpha. Where b is 0 the result is 0.
---@param b? umbra.Color|umbra.Input|umbra.args.mod # The divisor.
---@param named? umbra.args.mod
---@return umbra.Recipe
function Filters:mod(b, named) end

---@class umbra.args.multiply: umbra.args.Pass
---@field a? umbra.Color|umbra.Input # The first operand.
---@field b? umbra.Color|umbra.Input # The second operand.

---a * b, with a's alpha.
---@param a? umbra.Color|umbra.Input|umbra.args.multiply # The first operand.
---@param b? umbra.Color|umbra.Input|umbra.args.multiply # The second operand.
---@param named? umbra.args.multiply
---@return umbra.Recipe
function Generators:multiply(a, b, named) end

---a * b, with a's alpha.
---@param b? umbra.Color|umbra.Input|umbra.args.multiply # The second operand.
---@param named? umbra.args.multiply
---@return umbra.Recipe
function Filters:multiply(b, named) end

---@class umbra.args.pow: umbra.args.Pass
---@field a? umbra.Color|umbra.Input # The base.
---@field b? umbra.Color|umbra.Input # The exponent.

---a ^ b, with a's alpha. The result is 0 where the power is not a real number, or would divide by
---0.
---@param a? umbra.Color|umbra.Input|umbra.args.pow # The base.
---@param b? umbra.Color|umbra.Input|umbra.args.pow # The exponent.
---@param named? umbra.args.pow
---@return umbra.Recipe
function Generators:pow(a, b, named) end

---a ^ b, with a's alpha. The result is 0 where the power is not a real number, or would divide by
---0.
---@param b? umbra.Color|umbra.Input|umbra.args.pow # The exponent.
---@param named? umbra.args.pow
---@return umbra.Recipe
function Filters:pow(b, named) end

---@class umbra.args.remap: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The values to map.
---@field from? umbra.Vector|umbra.Input # The input range. If its ends are equal, the result is a hard step. Default: {0, 1}.
---@field to? umbra.Vector|umbra.Input # The output range. Default: {0, 1}.
---@field clamp? boolean # Whether to clamp the result to `to`. Default: false.

---Maps one range of values linearly onto another, and keeps alpha.
---@param src? umbra.Color|umbra.Input|umbra.args.remap # The values to map.
---@param from? umbra.Vector|umbra.Input|umbra.args.remap # The input range. If its ends are equal, the result is a hard step. Default: {0, 1}.
---@param to? umbra.Vector|umbra.Input|umbra.args.remap # The output range. Default: {0, 1}.
---@param clamp? boolean|umbra.args.remap # Whether to clamp the result to `to`. Default: false.
---@param named? umbra.args.remap
---@return umbra.Recipe
function Generators:remap(src, from, to, clamp, named) end

---Maps one range of values linearly onto another, and keeps alpha.
---@param from? umbra.Vector|umbra.Input|umbra.args.remap # The input range. If its ends are equal, the result is a hard step. Default: {0, 1}.
---@param to? umbra.Vector|umbra.Input|umbra.args.remap # The output range. Default: {0, 1}.
---@param clamp? boolean|umbra.args.remap # Whether to clamp the result to `to`. Default: false.
---@param named? umbra.args.remap
---@return umbra.Recipe
function Filters:remap(from, to, clamp, named) end

---@class umbra.args.round: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The values.

---Rounds each channel to the nearest whole number. Halves round away from 0.
---@param src? umbra.Color|umbra.Input|umbra.args.round # The values.
---@param named? umbra.args.round
---@return umbra.Recipe
function Generators:round(src, named) end

---Rounds each channel to the nearest whole number. Halves round away from 0.
---@param named? umbra.args.round
---@return umbra.Recipe
function Filters:round(named) end

---@class umbra.args.select: umbra.args.Pass
---@field condition? umbra.Color|umbra.Input # The mask that chooses, such as the result of `less`.
---@field a? umbra.Color|umbra.Input # The result where the condition is not 0.
---@field b? umbra.Color|umbra.Input # The result where the condition is 0.

---Takes each channel from a where the condition is not 0, and from b elsewhere. Alpha comes from a
---if any of the three colour channels does.
---@param condition? umbra.Color|umbra.Input|umbra.args.select # The mask that chooses, such as the result of `less`.
---@param a? umbra.Color|umbra.Input|umbra.args.select # The result where the condition is not 0.
---@param b? umbra.Color|umbra.Input|umbra.args.select # The result where the condition is 0.
---@param named? umbra.args.select
---@return umbra.Recipe
function Generators:select(condition, a, b, named) end

---Takes each channel from a where the condition is not 0, and from b elsewhere. Alpha comes from a
---if any of the three colour channels does.
---@param a? umbra.Color|umbra.Input|umbra.args.select # The result where the condition is not 0.
---@param b? umbra.Color|umbra.Input|umbra.args.select # The result where the condition is 0.
---@param named? umbra.args.select
---@return umbra.Recipe
function Filters:select(a, b, named) end

---@class umbra.args.sign: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The values.

---The sign of each channel: -1, 0 or 1.
---@param src? umbra.Color|umbra.Input|umbra.args.sign # The values.
---@param named? umbra.args.sign
---@return umbra.Recipe
function Generators:sign(src, named) end

---The sign of each channel: -1, 0 or 1.
---@param named? umbra.args.sign
---@return umbra.Recipe
function Filters:sign(named) end

---@class umbra.args.sin: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # Angles, in degrees.

---The sine of each channel.
---@param src? umbra.Color|umbra.Input|umbra.args.sin # Angles, in degrees.
---@param named? umbra.args.sin
---@return umbra.Recipe
function Generators:sin(src, named) end

---The sine of each channel.
---@param named? umbra.args.sin
---@return umbra.Recipe
function Filters:sin(named) end

---@class umbra.args.smoothstep: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The values.
---@field low? umbra.Color|umbra.Input # The input value that gives 0. Default: 0.
---@field high? umbra.Color|umbra.Input # The input value that gives 1. Default: 1.

---Eases each channel from 0 at `low` to 1 at `high`. `low` may be greater than `high`. If they are
---equal, the result is a hard step.
---@param src? umbra.Color|umbra.Input|umbra.args.smoothstep # The values.
---@param low? umbra.Color|umbra.Input|umbra.args.smoothstep # The input value that gives 0. Default: 0.
---@param high? umbra.Color|umbra.Input|umbra.args.smoothstep # The input value that gives 1. Default: 1.
---@param named? umbra.args.smoothstep
---@return umbra.Recipe
function Generators:smoothstep(src, low, high, named) end

---Eases each channel from 0 at `low` to 1 at `high`. `low` may be greater than `high`. If they are
---equal, the result is a hard step.
---@param low? umbra.Color|umbra.Input|umbra.args.smoothstep # The input value that gives 0. Default: 0.
---@param high? umbra.Color|umbra.Input|umbra.args.smoothstep # The input value that gives 1. Default: 1.
---@param named? umbra.args.smoothstep
---@return umbra.Recipe
function Filters:smoothstep(low, high, named) end

---@class umbra.args.sqrt: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The values.

---The square root of each channel. A negative value gives 0.
---@param src? umbra.Color|umbra.Input|umbra.args.sqrt # The values.
---@param named? umbra.args.sqrt
---@return umbra.Recipe
function Generators:sqrt(src, named) end

---The square root of each channel. A negative value gives 0.
---@param named? umbra.args.sqrt
---@return umbra.Recipe
function Filters:sqrt(named) end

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
