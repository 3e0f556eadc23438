---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.compare: umbra.args.SamplingPass
---@field a? umbra.Input # One image.
---@field b? umbra.Input # The other.

---Measures the difference between two images of the same size. `max` and `mean` are the largest and
---the mean difference of a channel. `psnr` is in decibels, with 1 as the peak, and is infinite for
---equal images. `ssim` compares their luma, with Wang's Gaussian window. Translucent pixels are
---compared over both black and white, and the greater difference counts.
---@param a? umbra.Input|umbra.args.compare # One image.
---@param b? umbra.Input|umbra.args.compare # The other.
---@param named? umbra.args.compare
---@return { max: number, mean: number, psnr: number, ssim: number }
function Generators:compare(a, b, named) end

---Measures the difference between two images of the same size. `max` and `mean` are the largest and
---the mean difference of a channel. `psnr` is in decibels, with 1 as the peak, and is infinite for
---equal images. `ssim` compares their luma, with Wang's Gaussian window. Translucent pixels are
---compared over both black and white, and the greater difference counts.
---@param b? umbra.Input|umbra.args.compare # The other.
---@param named? umbra.args.compare
---@return { max: number, mean: number, psnr: number, ssim: number }
function Filters:compare(b, named) end

---@class umbra.args.deviation: umbra.args.SamplingPass
---@field src? umbra.Input # The image to measure.

---The standard deviation of each channel over the whole image. Like `mean`, it gives a constant
---colour that stays on the GPU.
---@param src? umbra.Input|umbra.args.deviation # The image to measure.
---@param named? umbra.args.deviation
---@return umbra.Recipe
function Generators:deviation(src, named) end

---The standard deviation of each channel over the whole image. Like `mean`, it gives a constant
---colour that stays on the GPU.
---@param named? umbra.args.deviation
---@return umbra.Recipe
function Filters:deviation(named) end

---@class umbra.args.histogram: umbra.args.SamplingPass
---@field src? umbra.Input # The image to count.
---@field range? umbra.Vector # The values at the centres of the first and last bins. Default: {0, 1}.

---Counts the pixels in each of 256 bins, and gives a list for each channel: r, g, b and a. A value
---goes to the nearest bin, so by default each 8-bit value has its own. NaN is ignored.
---@param src? umbra.Input|umbra.args.histogram # The image to count.
---@param range? umbra.Vector|umbra.args.histogram # The values at the centres of the first and last bins. Default: {0, 1}.
---@param named? umbra.args.histogram
---@return { r: integer[], g: integer[], b: integer[], a: integer[] }
function Generators:histogram(src, range, named) end

---Counts the pixels in each of 256 bins, and gives a list for each channel: r, g, b and a. A value
---goes to the nearest bin, so by default each 8-bit value has its own. NaN is ignored.
---@param range? umbra.Vector|umbra.args.histogram # The values at the centres of the first and last bins. Default: {0, 1}.
---@param named? umbra.args.histogram
---@return { r: integer[], g: integer[], b: integer[], a: integer[] }
function Filters:histogram(range, named) end

---@class umbra.args.label: umbra.args.SamplingPass
---@field mask? umbra.Input # The mask. A pixel is inside if its first channel is at or above `threshold`.
---@field connectivity? "4"|"8"|integer # With 8, pixels that touch at a corner are joined too. Default: 8.
---@field threshold? number # The lowest value that counts as inside. Default: 0.5.

---Numbers the connected components of a mask from 1, in the reading order of their first pixels.
---Pixels outside the mask are 0. The numbers are exact up to 2 ^ 24.
---@param mask? umbra.Input|umbra.args.label # The mask. A pixel is inside if its first channel is at or above `threshold`.
---@param connectivity? "4"|"8"|integer|umbra.args.label # With 8, pixels that touch at a corner are joined too. Default: 8.
---@param threshold? number|umbra.args.label # The lowest value that counts as inside. Default: 0.5.
---@param named? umbra.args.label
---@return umbra.Recipe
function Generators:label(mask, connectivity, threshold, named) end

---Numbers the connected components of a mask from 1, in the reading order of their first pixels.
---Pixels outside the mask are 0. The numbers are exact up to 2 ^ 24.
---@param connectivity? "4"|"8"|integer|umbra.args.label # With 8, pixels that touch at a corner are joined too. Default: 8.
---@param threshold? number|umbra.args.label # The lowest value that counts as inside. Default: 0.5.
---@param named? umbra.args.label
---@return umbra.Recipe
function Filters:label(connectivity, threshold, named) end

---@class umbra.args.maximum: umbra.args.SamplingPass
---@field src? umbra.Input # The image to measure.

---The greatest value of each channel, ignoring transparent pixels. Like `mean`, it gives a constant
---colour that stays on the GPU.
---@param src? umbra.Input|umbra.args.maximum # The image to measure.
---@param named? umbra.args.maximum
---@return umbra.Recipe
function Generators:maximum(src, named) end

---The greatest value of each channel, ignoring transparent pixels. Like `mean`, it gives a constant
---colour that stays on the GPU.
---@param named? umbra.args.maximum
---@return umbra.Recipe
function Filters:maximum(named) end

---@class umbra.args.mean: umbra.args.SamplingPass
---@field src? umbra.Input # The image to measure.

---The mean of each channel, as a constant, opaque colour that stays on the GPU. Pixels are weighted
---by their alpha. NaN and infinities are ignored, and if no other value remains, the result is 0.
---@param src? umbra.Input|umbra.args.mean # The image to measure.
---@param named? umbra.args.mean
---@return umbra.Recipe
function Generators:mean(src, named) end

---The mean of each channel, as a constant, opaque colour that stays on the GPU. Pixels are weighted
---by their alpha. NaN and infinities are ignored, and if no other value remains, the result is 0.
---@param named? umbra.args.mean
---@return umbra.Recipe
function Filters:mean(named) end

---@class umbra.args.measure: umbra.args.SamplingPass
---@field src? umbra.Input # The image to measure.

---The minimum, maximum and mean of each channel as it is stored, as three lists of {r, g, b, a}.
---NaN and infinities are ignored, and a channel with no other values gives zeros.
---@param src? umbra.Input|umbra.args.measure # The image to measure.
---@param named? umbra.args.measure
---@return { min: number[], max: number[], mean: number[] }
function Generators:measure(src, named) end

---The minimum, maximum and mean of each channel as it is stored, as three lists of {r, g, b, a}.
---NaN and infinities are ignored, and a channel with no other values gives zeros.
---@param named? umbra.args.measure
---@return { min: number[], max: number[], mean: number[] }
function Filters:measure(named) end

---@class umbra.args.minimum: umbra.args.SamplingPass
---@field src? umbra.Input # The image to measure.

---The least value of each channel, ignoring transparent pixels. Like `mean`, it gives a constant
---colour that stays on the GPU.
---@param src? umbra.Input|umbra.args.minimum # The image to measure.
---@param named? umbra.args.minimum
---@return umbra.Recipe
function Generators:minimum(src, named) end

---The least value of each channel, ignoring transparent pixels. Like `mean`, it gives a constant
---colour that stays on the GPU.
---@param named? umbra.args.minimum
---@return umbra.Recipe
function Filters:minimum(named) end

---@class umbra.args.normalize: umbra.args.SamplingPass
---@field src? umbra.Input # The image to stretch.
---@field linked? boolean # Whether to stretch red, green and blue alike, which keeps the colour balance. Default: false.

---Stretches each channel to fill 0..1, and keeps alpha. Nothing is read back to the CPU.
---Transparent pixels, NaN and infinities are ignored, and a constant channel becomes 0.
---@param src? umbra.Input|umbra.args.normalize # The image to stretch.
---@param linked? boolean|umbra.args.normalize # Whether to stretch red, green and blue alike, which keeps the colour balance. Default: false.
---@param named? umbra.args.normalize
---@return umbra.Recipe
function Generators:normalize(src, linked, named) end

---Stretches each channel to fill 0..1, and keeps alpha. Nothing is read back to the CPU.
---Transparent pixels, NaN and infinities are ignored, and a constant channel becomes 0.
---@param linked? boolean|umbra.args.normalize # Whether to stretch red, green and blue alike, which keeps the colour balance. Default: false.
---@param named? umbra.args.normalize
---@return umbra.Recipe
function Filters:normalize(linked, named) end

---@class umbra.args.percentile: umbra.args.SamplingPass
---@field src? umbra.Input # The image to measure.
---@field share? number # The fraction of the pixels. 0.5 gives the median. From 0 to 1.

---A percentile of each channel, ignoring transparent pixels. It is the least value such that the
---fraction `share` of the pixels is at or below it, and is exact in every format. Like `mean`, it
---gives a constant colour that stays on the GPU.
---@param src? umbra.Input|umbra.args.percentile # The image to measure.
---@param share? number|umbra.args.percentile # The fraction of the pixels. 0.5 gives the median. From 0 to 1.
---@param named? umbra.args.percentile
---@return umbra.Recipe
function Generators:percentile(src, share, named) end

---A percentile of each channel, ignoring transparent pixels. It is the least value such that the
---fraction `share` of the pixels is at or below it, and is exact in every format. Like `mean`, it
---gives a constant colour that stays on the GPU.
---@param share? number|umbra.args.percentile # The fraction of the pixels. 0.5 gives the median. From 0 to 1.
---@param named? umbra.args.percentile
---@return umbra.Recipe
function Filters:percentile(share, named) end

---@class umbra.args.regions: umbra.args.SamplingPass
---@field mask? umbra.Input # The mask. A pixel is inside if its first channel is at or above `threshold`.
---@field connectivity? "4"|"8"|integer # With 8, pixels that touch at a corner are joined too. Default: 8.
---@field threshold? number # The lowest value that counts as inside. Default: 0.5.
---@field limit? integer # The maximum number of regions to list. In a chain, leaving it out lists all of them. From 1 to 1e8. Default: 16384.

---Lists the connected components of a mask, in the order in which `label` numbers them. Each entry
---has its `area` in pixels, its bounding `box` as {x, y, width, height}, and its `center` of mass.
---@param mask? umbra.Input|umbra.args.regions # The mask. A pixel is inside if its first channel is at or above `threshold`.
---@param connectivity? "4"|"8"|integer|umbra.args.regions # With 8, pixels that touch at a corner are joined too. Default: 8.
---@param threshold? number|umbra.args.regions # The lowest value that counts as inside. Default: 0.5.
---@param limit? integer|umbra.args.regions # The maximum number of regions to list. In a chain, leaving it out lists all of them. From 1 to 1e8. Default: 16384.
---@param named? umbra.args.regions
---@return { area: integer, box: integer[], center: number[] }[]
function Generators:regions(mask, connectivity, threshold, limit, named) end

---Lists the connected components of a mask, in the order in which `label` numbers them. Each entry
---has its `area` in pixels, its bounding `box` as {x, y, width, height}, and its `center` of mass.
---@param connectivity? "4"|"8"|integer|umbra.args.regions # With 8, pixels that touch at a corner are joined too. Default: 8.
---@param threshold? number|umbra.args.regions # The lowest value that counts as inside. Default: 0.5.
---@param limit? integer|umbra.args.regions # The maximum number of regions to list. In a chain, leaving it out lists all of them. From 1 to 1e8. Default: 16384.
---@param named? umbra.args.regions
---@return { area: integer, box: integer[], center: number[] }[]
function Filters:regions(connectivity, threshold, limit, named) end

---@class umbra.args.sort: umbra.args.SamplingPass
---@field keys? umbra.Buffer # The numbers to sort.
---@field values? umbra.Buffer # A buffer with a 32-bit word for each key. It is reordered along with the keys.
---@field type? "float"|"int"|"uint" # The type of the keys. Default: "float".
---@field descending? boolean # Whether the greatest comes first. Default: false.
---@field count? integer # How many keys to sort, from the start of the buffer. By default, all of them. From 0 to 1e9.

---Sorts a buffer of 32-bit numbers in place, and returns the buffer. The sort is stable, and NaN
---goes last.
---@param keys? umbra.Buffer|umbra.args.sort # The numbers to sort.
---@param values? umbra.Buffer|umbra.args.sort # A buffer with a 32-bit word for each key. It is reordered along with the keys.
---@param type? "float"|"int"|"uint"|umbra.args.sort # The type of the keys. Default: "float".
---@param descending? boolean|umbra.args.sort # Whether the greatest comes first. Default: false.
---@param count? integer|umbra.args.sort # How many keys to sort, from the start of the buffer. By default, all of them. From 0 to 1e9.
---@param named? umbra.args.sort
---@return umbra.Buffer
function Generators:sort(keys, values, type, descending, count, named) end
