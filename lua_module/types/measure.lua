---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.histogram: umbra.args.SamplingPass
---@field src? umbra.Input # The image to count.
---@field range? umbra.Vector # The values of the first and last levels. Default: {0, 1}.

---How many pixels have each of 256 levels, as a list for each channel: r, g, b and a. A value
---counts for its nearest level, so 8-bit values get one each. NaN is left out.
---@param src? umbra.Input|umbra.args.histogram # The image to count.
---@param range? umbra.Vector|umbra.args.histogram # The values of the first and last levels. Default: {0, 1}.
---@param named? umbra.args.histogram
---@return { r: integer[], g: integer[], b: integer[], a: integer[] }
function Generators:histogram(src, range, named) end

---How many pixels have each of 256 levels, as a list for each channel: r, g, b and a. A value
---counts for its nearest level, so 8-bit values get one each. NaN is left out.
---@param range? umbra.Vector|umbra.args.histogram # The values of the first and last levels. Default: {0, 1}.
---@param named? umbra.args.histogram
---@return { r: integer[], g: integer[], b: integer[], a: integer[] }
function Filters:histogram(range, named) end

---@class umbra.args.measure: umbra.args.SamplingPass
---@field src? umbra.Input # The image to measure.

---The least, greatest and mean value of each channel as stored: three lists of {r, g, b, a}. NaN
---and infinities are left out, and a channel that has nothing else gives zeros.
---@param src? umbra.Input|umbra.args.measure # The image to measure.
---@param named? umbra.args.measure
---@return { min: number[], max: number[], mean: number[] }
function Generators:measure(src, named) end

---The least, greatest and mean value of each channel as stored: three lists of {r, g, b, a}. NaN
---and infinities are left out, and a channel that has nothing else gives zeros.
---@param named? umbra.args.measure
---@return { min: number[], max: number[], mean: number[] }
function Filters:measure(named) end

---@class umbra.args.normalize: umbra.args.SamplingPass
---@field src? umbra.Input # The image to stretch.
---@field linked? boolean # Whether to stretch red, green and blue alike, which keeps the colour balance. Default: false.

---Stretches each channel to fill 0..1, with no trip to the CPU, and keeps alpha. Transparent
---pixels, NaN and infinities do not count, and a flat channel becomes 0.
---@param src? umbra.Input|umbra.args.normalize # The image to stretch.
---@param linked? boolean|umbra.args.normalize # Whether to stretch red, green and blue alike, which keeps the colour balance. Default: false.
---@param named? umbra.args.normalize
---@return umbra.Recipe
function Generators:normalize(src, linked, named) end

---Stretches each channel to fill 0..1, with no trip to the CPU, and keeps alpha. Transparent
---pixels, NaN and infinities do not count, and a flat channel becomes 0.
---@param linked? boolean|umbra.args.normalize # Whether to stretch red, green and blue alike, which keeps the colour balance. Default: false.
---@param named? umbra.args.normalize
---@return umbra.Recipe
function Filters:normalize(linked, named) end
