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

---Encodes an image in a block-compressed texture format. The result is a buffer of 4 x 4 blocks, in
---reading order. `save` calls it for KTX2 and DDS files.
---@param src? umbra.Input|umbra.args.compress # The image. Its values are clamped to 0..1.
---@param format? "bc1"|"bc3"|"bc4"|"bc5"|"bc7"|umbra.args.compress # BC1 has one bit of alpha, BC4 only red, and BC5 red and green. Default: "bc7".
---@param named? umbra.args.compress
---@return umbra.Buffer
function Generators:compress(src, format, named) end

---Encodes an image in a block-compressed texture format. The result is a buffer of 4 x 4 blocks, in
---reading order. `save` calls it for KTX2 and DDS files.
---@param format? "bc1"|"bc3"|"bc4"|"bc5"|"bc7"|umbra.args.compress # BC1 has one bit of alpha, BC4 only red, and BC5 red and green. Default: "bc7".
---@param named? umbra.args.compress
---@return umbra.Buffer
function Filters:compress(format, named) end

---@class umbra.args.direction: umbra.args.Pass

---The unit vector that points at each texel of a cube map, as (x, y, z, 1). Up is +y. A flat image
---is treated as an equirectangular panorama, whose centre looks along +z.
---@param named? umbra.args.direction
---@return umbra.Recipe
function Generators:direction(named) end

---@class umbra.args.flatten: umbra.args.SamplingPass
---@field stack? umbra.Input # The stack to flatten. A flat image counts as one layer.
---@field mode? "mean"|"median"|"min"|"max"|"sum" # How to combine the layers. The median of an even count is the mean of the middle two. The alpha of a sum is the greatest alpha among the layers. Default: "mean".

---Combines the layers of a stack or a volume into one image, pixel by pixel. The mean and the sum
---weight colours by their alpha. The other modes ignore transparent pixels and NaN.
---@param stack? umbra.Input|umbra.args.flatten # The stack to flatten. A flat image counts as one layer.
---@param mode? "mean"|"median"|"min"|"max"|"sum"|umbra.args.flatten # How to combine the layers. The median of an even count is the mean of the middle two. The alpha of a sum is the greatest alpha among the layers. Default: "mean".
---@param named? umbra.args.flatten
---@return umbra.Recipe
function Generators:flatten(stack, mode, named) end

---Combines the layers of a stack or a volume into one image, pixel by pixel. The mean and the sum
---weight colours by their alpha. The other modes ignore transparent pixels and NaN.
---@param mode? "mean"|"median"|"min"|"max"|"sum"|umbra.args.flatten # How to combine the layers. The median of an even count is the mean of the middle two. The alpha of a sum is the greatest alpha among the layers. Default: "mean".
---@param named? umbra.args.flatten
---@return umbra.Recipe
function Filters:flatten(mode, named) end

---@class umbra.args.from_cube: umbra.args.SamplingPass
---@field src? umbra.Input # The cube map.
---@field size? umbra.Vector # The panorama's {width, height}. By default it is four faces wide and two high. From 1 to 1e9.

---Converts a cube map to an equirectangular panorama.
---@param src? umbra.Input|umbra.args.from_cube # The cube map.
---@param size? umbra.Vector|umbra.args.from_cube # The panorama's {width, height}. By default it is four faces wide and two high. From 1 to 1e9.
---@param named? umbra.args.from_cube
---@return umbra.Recipe
function Generators:from_cube(src, size, named) end

---Converts a cube map to an equirectangular panorama.
---@param size? umbra.Vector|umbra.args.from_cube # The panorama's {width, height}. By default it is four faces wide and two high. From 1 to 1e9.
---@param named? umbra.args.from_cube
---@return umbra.Recipe
function Filters:from_cube(size, named) end

---@class umbra.args.mips: umbra.args.SamplingPass
---@field src? umbra.Input # The base level. If `src` is also `dst`, that image's other levels are regenerated in place.
---@field srgb? boolean # Whether the image holds sRGB colours, which are then averaged in linear light. Default: false.
---@field normal? boolean # Whether the image is a normal map. Its vectors are then renormalised, and its alpha is treated as data. Default: false.
---@field coverage? number # The threshold of an alpha test. Each level's alpha is adjusted so that the same fraction of its texels passes the test. From above 0 to below 1.
---@field filter? "box"|"cubic" # Cubic is sharper than box. It reads beyond the image's sides, according to `edge`. Default: "box".
---@field levels? integer # The number of levels. By default, the full chain down to one texel. From 1 to 32.

---Copies an image, a volume or a cube map, and generates its mip levels. Each level is half the
---size of the one before, rounded down. A texel is the mean of the area that it covers, weighted by
---alpha. In a chain it runs immediately, and returns an image instead of a recipe.
---@param src? umbra.Input|umbra.args.mips # The base level. If `src` is also `dst`, that image's other levels are regenerated in place.
---@param srgb? boolean|umbra.args.mips # Whether the image holds sRGB colours, which are then averaged in linear light. Default: false.
---@param normal? boolean|umbra.args.mips # Whether the image is a normal map. Its vectors are then renormalised, and its alpha is treated as data. Default: false.
---@param coverage? number|umbra.args.mips # The threshold of an alpha test. Each level's alpha is adjusted so that the same fraction of its texels passes the test. From above 0 to below 1.
---@param filter? "box"|"cubic"|umbra.args.mips # Cubic is sharper than box. It reads beyond the image's sides, according to `edge`. Default: "box".
---@param levels? integer|umbra.args.mips # The number of levels. By default, the full chain down to one texel. From 1 to 32.
---@param named? umbra.args.mips
---@return umbra.Recipe
function Generators:mips(src, srgb, normal, coverage, filter, levels, named) end

---Copies an image, a volume or a cube map, and generates its mip levels. Each level is half the
---size of the one before, rounded down. A texel is the mean of the area that it covers, weighted by
---alpha. In a chain it runs immediately, and returns an image instead of a recipe.
---@param srgb? boolean|umbra.args.mips # Whether the image holds sRGB colours, which are then averaged in linear light. Default: false.
---@param normal? boolean|umbra.args.mips # Whether the image is a normal map. Its vectors are then renormalised, and its alpha is treated as data. Default: false.
---@param coverage? number|umbra.args.mips # The threshold of an alpha test. Each level's alpha is adjusted so that the same fraction of its texels passes the test. From above 0 to below 1.
---@param filter? "box"|"cubic"|umbra.args.mips # Cubic is sharper than box. It reads beyond the image's sides, according to `edge`. Default: "box".
---@param levels? integer|umbra.args.mips # The number of levels. By default, the full chain down to one texel. From 1 to 32.
---@param named? umbra.args.mips
---@return umbra.Recipe
function Filters:mips(srgb, normal, coverage, filter, levels, named) end

---@class umbra.args.prefilter: umbra.args.SamplingPass
---@field src? umbra.Input # The cube map.
---@field levels? integer # The number of levels. By default, the full chain down to one texel. From 1 to 32.
---@field samples? integer # The number of samples for each texel. From 1 to 16384. Default: 256.

---Prefilters a cube map for image-based lighting, with a rougher GGX reflection in each mip level.
---The roughness of level n is n / (levels - 1), and GGX's alpha is the square of that. The input
---should be linear light.
---@param src? umbra.Input|umbra.args.prefilter # The cube map.
---@param levels? integer|umbra.args.prefilter # The number of levels. By default, the full chain down to one texel. From 1 to 32.
---@param samples? integer|umbra.args.prefilter # The number of samples for each texel. From 1 to 16384. Default: 256.
---@param named? umbra.args.prefilter
---@return umbra.Recipe
function Generators:prefilter(src, levels, samples, named) end

---Prefilters a cube map for image-based lighting, with a rougher GGX reflection in each mip level.
---The roughness of level n is n / (levels - 1), and GGX's alpha is the square of that. The input
---should be linear light.
---@param levels? integer|umbra.args.prefilter # The number of levels. By default, the full chain down to one texel. From 1 to 32.
---@param samples? integer|umbra.args.prefilter # The number of samples for each texel. From 1 to 16384. Default: 256.
---@param named? umbra.args.prefilter
---@return umbra.Recipe
function Filters:prefilter(levels, samples, named) end

---@class umbra.args.stack: umbra.args.SamplingPass
---@field images? any # A list of flat images and recipes. A recipe with no size takes the size of the others.

---Makes a stack from images of the same size. A kernel that is applied to a stack runs on every
---layer, and `:layer(n)` extracts one.
---@param images? any|umbra.args.stack # A list of flat images and recipes. A recipe with no size takes the size of the others.
---@param named? umbra.args.stack
---@return umbra.Recipe
function Generators:stack(images, named) end

---@class umbra.args.to_cube: umbra.args.SamplingPass
---@field src? umbra.Input # The panorama.
---@field size? umbra.Vector # The side of a face, in pixels. By default, a quarter of the panorama's width. From 1 to 1e9.

---Converts an equirectangular panorama to a cube map. The panorama's centre becomes the +z face.
---@param src? umbra.Input|umbra.args.to_cube # The panorama.
---@param size? umbra.Vector|umbra.args.to_cube # The side of a face, in pixels. By default, a quarter of the panorama's width. From 1 to 1e9.
---@param named? umbra.args.to_cube
---@return umbra.Recipe
function Generators:to_cube(src, size, named) end

---Converts an equirectangular panorama to a cube map. The panorama's centre becomes the +z face.
---@param size? umbra.Vector|umbra.args.to_cube # The side of a face, in pixels. By default, a quarter of the panorama's width. From 1 to 1e9.
---@param named? umbra.args.to_cube
---@return umbra.Recipe
function Filters:to_cube(size, named) end
