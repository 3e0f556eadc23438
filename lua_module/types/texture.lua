---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.compress: umbra.args.SamplingPass
---@field src? umbra.Input # The image. Its values are clamped to 0..1.
---@field format? "bc1"|"bc3"|"bc4"|"bc5"|"bc7" # BC1 has one bit of alpha, BC4 only red, and BC5 red and green. Default: "bc7".

---An image's blocks of 4 x 4 pixels, in reading order, as a buffer for a GPU's compressed formats.
---`save` calls it for KTX2 and DDS files.
---@param src? umbra.Input|umbra.args.compress # The image. Its values are clamped to 0..1.
---@param format? "bc1"|"bc3"|"bc4"|"bc5"|"bc7"|umbra.args.compress # BC1 has one bit of alpha, BC4 only red, and BC5 red and green. Default: "bc7".
---@param named? umbra.args.compress
---@return umbra.Buffer
function Generators:compress(src, format, named) end

---An image's blocks of 4 x 4 pixels, in reading order, as a buffer for a GPU's compressed formats.
---`save` calls it for KTX2 and DDS files.
---@param format? "bc1"|"bc3"|"bc4"|"bc5"|"bc7"|umbra.args.compress # BC1 has one bit of alpha, BC4 only red, and BC5 red and green. Default: "bc7".
---@param named? umbra.args.compress
---@return umbra.Buffer
function Filters:compress(format, named) end

---@class umbra.args.direction: umbra.args.Pass

---The unit vector of each texel of a cube map, as (x, y, z, 1). Up is +y. A flat image is taken for
---a panorama, whose middle looks along +z.
---@param named? umbra.args.direction
---@return umbra.Recipe
function Generators:direction(named) end

---@class umbra.args.flatten: umbra.args.SamplingPass
---@field stack? umbra.Input # The stack to flatten. A flat image counts as one layer.
---@field mode? "mean"|"median"|"min"|"max"|"sum" # The median of an even count is the mean of the middle two. A sum has the greatest of the alphas. Default: "mean".

---One image from the layers of a stack or a volume, pixel by pixel. In a mean or a sum, colours
---count as far as they are opaque. The other modes leave out transparent pixels and NaN.
---@param stack? umbra.Input|umbra.args.flatten # The stack to flatten. A flat image counts as one layer.
---@param mode? "mean"|"median"|"min"|"max"|"sum"|umbra.args.flatten # The median of an even count is the mean of the middle two. A sum has the greatest of the alphas. Default: "mean".
---@param named? umbra.args.flatten
---@return umbra.Recipe
function Generators:flatten(stack, mode, named) end

---One image from the layers of a stack or a volume, pixel by pixel. In a mean or a sum, colours
---count as far as they are opaque. The other modes leave out transparent pixels and NaN.
---@param mode? "mean"|"median"|"min"|"max"|"sum"|umbra.args.flatten # The median of an even count is the mean of the middle two. A sum has the greatest of the alphas. Default: "mean".
---@param named? umbra.args.flatten
---@return umbra.Recipe
function Filters:flatten(mode, named) end

---@class umbra.args.from_cube: umbra.args.SamplingPass
---@field src? umbra.Input # The cube map.
---@field size? umbra.Vector # The panorama's {width, height}. Without it, four faces by two. From 1 to 1e9.

---An equirectangular panorama of a cube map.
---@param src? umbra.Input|umbra.args.from_cube # The cube map.
---@param size? umbra.Vector|umbra.args.from_cube # The panorama's {width, height}. Without it, four faces by two. From 1 to 1e9.
---@param named? umbra.args.from_cube
---@return umbra.Recipe
function Generators:from_cube(src, size, named) end

---An equirectangular panorama of a cube map.
---@param size? umbra.Vector|umbra.args.from_cube # The panorama's {width, height}. Without it, four faces by two. From 1 to 1e9.
---@param named? umbra.args.from_cube
---@return umbra.Recipe
function Filters:from_cube(size, named) end

---@class umbra.args.mips: umbra.args.SamplingPass
---@field src? umbra.Input # The first level. If it is also `dst`, that image's other levels are made anew.
---@field srgb? boolean # Whether it holds sRGB, and so is averaged in linear light. Default: false.
---@field normal? boolean # Whether it is a normal map, whose vectors stay of length 1. Its alpha is then data. Default: false.
---@field coverage? number # The threshold of an alpha test. Each level then passes it over the same share. From above 0 to below 1.
---@field filter? "box"|"cubic" # Cubic is sharper, and reads past the sides by `edge`. Default: "box".
---@field levels? integer # How many it has. Without it, all down to one texel. From 1 to 32.

---A copy of an image, a volume or a cube map, with its smaller levels. Each is half as large,
---rounded down, and is the mean of all that it covers, weighted by alpha. In a chain it runs at
---once, and gives an image.
---@param src? umbra.Input|umbra.args.mips # The first level. If it is also `dst`, that image's other levels are made anew.
---@param srgb? boolean|umbra.args.mips # Whether it holds sRGB, and so is averaged in linear light. Default: false.
---@param normal? boolean|umbra.args.mips # Whether it is a normal map, whose vectors stay of length 1. Its alpha is then data. Default: false.
---@param coverage? number|umbra.args.mips # The threshold of an alpha test. Each level then passes it over the same share. From above 0 to below 1.
---@param filter? "box"|"cubic"|umbra.args.mips # Cubic is sharper, and reads past the sides by `edge`. Default: "box".
---@param levels? integer|umbra.args.mips # How many it has. Without it, all down to one texel. From 1 to 32.
---@param named? umbra.args.mips
---@return umbra.Recipe
function Generators:mips(src, srgb, normal, coverage, filter, levels, named) end

---A copy of an image, a volume or a cube map, with its smaller levels. Each is half as large,
---rounded down, and is the mean of all that it covers, weighted by alpha. In a chain it runs at
---once, and gives an image.
---@param srgb? boolean|umbra.args.mips # Whether it holds sRGB, and so is averaged in linear light. Default: false.
---@param normal? boolean|umbra.args.mips # Whether it is a normal map, whose vectors stay of length 1. Its alpha is then data. Default: false.
---@param coverage? number|umbra.args.mips # The threshold of an alpha test. Each level then passes it over the same share. From above 0 to below 1.
---@param filter? "box"|"cubic"|umbra.args.mips # Cubic is sharper, and reads past the sides by `edge`. Default: "box".
---@param levels? integer|umbra.args.mips # How many it has. Without it, all down to one texel. From 1 to 32.
---@param named? umbra.args.mips
---@return umbra.Recipe
function Filters:mips(srgb, normal, coverage, filter, levels, named) end

---@class umbra.args.prefilter: umbra.args.SamplingPass
---@field src? umbra.Input # The cube map.
---@field levels? integer # How many it has. Without it, all down to one texel. From 1 to 32.
---@field samples? integer # For each texel. From 1 to 16384. Default: 256.

---A cube map whose levels are ever rougher GGX reflections, for image-based lighting. The roughness
---of level n is n / (levels - 1), and GGX's alpha is its square. Give it linear light.
---@param src? umbra.Input|umbra.args.prefilter # The cube map.
---@param levels? integer|umbra.args.prefilter # How many it has. Without it, all down to one texel. From 1 to 32.
---@param samples? integer|umbra.args.prefilter # For each texel. From 1 to 16384. Default: 256.
---@param named? umbra.args.prefilter
---@return umbra.Recipe
function Generators:prefilter(src, levels, samples, named) end

---A cube map whose levels are ever rougher GGX reflections, for image-based lighting. The roughness
---of level n is n / (levels - 1), and GGX's alpha is its square. Give it linear light.
---@param levels? integer|umbra.args.prefilter # How many it has. Without it, all down to one texel. From 1 to 32.
---@param samples? integer|umbra.args.prefilter # For each texel. From 1 to 16384. Default: 256.
---@param named? umbra.args.prefilter
---@return umbra.Recipe
function Filters:prefilter(levels, samples, named) end

---@class umbra.args.stack: umbra.args.SamplingPass
---@field images? any # A list of flat images and recipes. Those with no size take that of the others.

---A stack of images of one size. Every kernel works on all of its layers, and `:layer(n)` gives one
---back.
---@param images? any|umbra.args.stack # A list of flat images and recipes. Those with no size take that of the others.
---@param named? umbra.args.stack
---@return umbra.Recipe
function Generators:stack(images, named) end

---@class umbra.args.to_cube: umbra.args.SamplingPass
---@field src? umbra.Input # The panorama.
---@field size? umbra.Vector # The side of a face. Without it, a quarter of the panorama's width. From 1 to 1e9.

---A cube map of an equirectangular panorama, whose middle becomes the face +z.
---@param src? umbra.Input|umbra.args.to_cube # The panorama.
---@param size? umbra.Vector|umbra.args.to_cube # The side of a face. Without it, a quarter of the panorama's width. From 1 to 1e9.
---@param named? umbra.args.to_cube
---@return umbra.Recipe
function Generators:to_cube(src, size, named) end

---A cube map of an equirectangular panorama, whose middle becomes the face +z.
---@param size? umbra.Vector|umbra.args.to_cube # The side of a face. Without it, a quarter of the panorama's width. From 1 to 1e9.
---@param named? umbra.args.to_cube
---@return umbra.Recipe
function Filters:to_cube(size, named) end
