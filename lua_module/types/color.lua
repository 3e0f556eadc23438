---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.blend: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The backdrop.
---@field top? umbra.Color|umbra.Input # The image that goes over it.
---@field mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add" # How the two colours combine where both images are visible. Default: "normal".
---@field opacity? number|umbra.Input # Multiplies the alpha of `top`. From 0 to 1. Default: 1.

---Composites one image over another, with a blend mode. The modes are those of W3C Compositing
---Level 1, and `add`. Normal, add, multiply, darken, lighten and difference accept values of any
---range. The other modes clamp their inputs to 0..1.
---@param src? umbra.Color|umbra.Input|umbra.args.blend # The backdrop.
---@param top? umbra.Color|umbra.Input|umbra.args.blend # The image that goes over it.
---@param mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add"|umbra.args.blend # How the two colours combine where both images are visible. Default: "normal".
---@param opacity? number|umbra.Input|umbra.args.blend # Multiplies the alpha of `top`. From 0 to 1. Default: 1.
---@param named? umbra.args.blend
---@return umbra.Recipe
function Generators:blend(src, top, mode, opacity, named) end

---Composites one image over another, with a blend mode. The modes are those of W3C Compositing
---Level 1, and `add`. Normal, add, multiply, darken, lighten and difference accept values of any
---range. The other modes clamp their inputs to 0..1.
---@param top? umbra.Color|umbra.Input|umbra.args.blend # The image that goes over it.
---@param mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add"|umbra.args.blend # How the two colours combine where both images are visible. Default: "normal".
---@param opacity? number|umbra.Input|umbra.args.blend # Multiplies the alpha of `top`. From 0 to 1. Default: 1.
---@param named? umbra.args.blend
---@return umbra.Recipe
function Filters:blend(top, mode, opacity, named) end

---@class umbra.args.brightness: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field factor? number|umbra.Input # Below 1 darkens, above 1 brightens. From 0 to 65504. Default: 1.

---Multiplies colour by a factor and keeps alpha.
---@param src? umbra.Color|umbra.Input|umbra.args.brightness # The image to change.
---@param factor? number|umbra.Input|umbra.args.brightness # Below 1 darkens, above 1 brightens. From 0 to 65504. Default: 1.
---@param named? umbra.args.brightness
---@return umbra.Recipe
function Generators:brightness(src, factor, named) end

---Multiplies colour by a factor and keeps alpha.
---@param factor? number|umbra.Input|umbra.args.brightness # Below 1 darkens, above 1 brightens. From 0 to 65504. Default: 1.
---@param named? umbra.args.brightness
---@return umbra.Recipe
function Filters:brightness(factor, named) end

---@class umbra.args.chroma_key: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to key.
---@field color? umbra.Color|umbra.Input # The backdrop's colour. Default: "#00ff00".
---@field tolerance? number|umbra.Input # Colours within this distance of `color` become fully transparent. From 0 to 65504. Default: 0.2.
---@field softness? number|umbra.Input # The further distance over which colours fade back to opaque. From 0 to 65504. Default: 0.1.
---@field spill? number|umbra.Input # How much of the backdrop's hue to remove from the pixels that remain. From 0 to 1. Default: 0.

---Makes a backdrop of one colour transparent. Colours are compared by the distance between their
---chroma (Rec. 709 Cb and Cr). For scale, pure green is 0.6 away from grey.
---@param src? umbra.Color|umbra.Input|umbra.args.chroma_key # The image to key.
---@param color? umbra.Color|umbra.Input|umbra.args.chroma_key # The backdrop's colour. Default: "#00ff00".
---@param tolerance? number|umbra.Input|umbra.args.chroma_key # Colours within this distance of `color` become fully transparent. From 0 to 65504. Default: 0.2.
---@param softness? number|umbra.Input|umbra.args.chroma_key # The further distance over which colours fade back to opaque. From 0 to 65504. Default: 0.1.
---@param spill? number|umbra.Input|umbra.args.chroma_key # How much of the backdrop's hue to remove from the pixels that remain. From 0 to 1. Default: 0.
---@param named? umbra.args.chroma_key
---@return umbra.Recipe
function Generators:chroma_key(src, color, tolerance, softness, spill, named) end

---Makes a backdrop of one colour transparent. Colours are compared by the distance between their
---chroma (Rec. 709 Cb and Cr). For scale, pure green is 0.6 away from grey.
---@param color? umbra.Color|umbra.Input|umbra.args.chroma_key # The backdrop's colour. Default: "#00ff00".
---@param tolerance? number|umbra.Input|umbra.args.chroma_key # Colours within this distance of `color` become fully transparent. From 0 to 65504. Default: 0.2.
---@param softness? number|umbra.Input|umbra.args.chroma_key # The further distance over which colours fade back to opaque. From 0 to 65504. Default: 0.1.
---@param spill? number|umbra.Input|umbra.args.chroma_key # How much of the backdrop's hue to remove from the pixels that remain. From 0 to 1. Default: 0.
---@param named? umbra.args.chroma_key
---@return umbra.Recipe
function Filters:chroma_key(color, tolerance, softness, spill, named) end

---@class umbra.args.color_matrix: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field red? umbra.Color|umbra.Input # The weights that make red. Default: {1, 0, 0}.
---@field green? umbra.Color|umbra.Input # The weights that make green. Default: {0, 1, 0}.
---@field blue? umbra.Color|umbra.Input # The weights that make blue. Default: {0, 0, 1}.
---@field offset? umbra.Color|umbra.Input # Added to the three sums. Default: {0, 0, 0}.

---Makes each channel a weighted sum of red, green and blue. The weights are a matrix's three rows.
---@param src? umbra.Color|umbra.Input|umbra.args.color_matrix # The image to change.
---@param red? umbra.Color|umbra.Input|umbra.args.color_matrix # The weights that make red. Default: {1, 0, 0}.
---@param green? umbra.Color|umbra.Input|umbra.args.color_matrix # The weights that make green. Default: {0, 1, 0}.
---@param blue? umbra.Color|umbra.Input|umbra.args.color_matrix # The weights that make blue. Default: {0, 0, 1}.
---@param offset? umbra.Color|umbra.Input|umbra.args.color_matrix # Added to the three sums. Default: {0, 0, 0}.
---@param named? umbra.args.color_matrix
---@return umbra.Recipe
function Generators:color_matrix(src, red, green, blue, offset, named) end

---Makes each channel a weighted sum of red, green and blue. The weights are a matrix's three rows.
---@param red? umbra.Color|umbra.Input|umbra.args.color_matrix # The weights that make red. Default: {1, 0, 0}.
---@param green? umbra.Color|umbra.Input|umbra.args.color_matrix # The weights that make green. Default: {0, 1, 0}.
---@param blue? umbra.Color|umbra.Input|umbra.args.color_matrix # The weights that make blue. Default: {0, 0, 1}.
---@param offset? umbra.Color|umbra.Input|umbra.args.color_matrix # Added to the three sums. Default: {0, 0, 0}.
---@param named? umbra.args.color_matrix
---@return umbra.Recipe
function Filters:color_matrix(red, green, blue, offset, named) end

---@class umbra.args.contrast: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field amount? number|umbra.Input # 0 is flat grey, 1 changes nothing. From 0 to 65504. Default: 1.

---Moves colour away from middle grey, or towards it.
---@param src? umbra.Color|umbra.Input|umbra.args.contrast # The image to change.
---@param amount? number|umbra.Input|umbra.args.contrast # 0 is flat grey, 1 changes nothing. From 0 to 65504. Default: 1.
---@param named? umbra.args.contrast
---@return umbra.Recipe
function Generators:contrast(src, amount, named) end

---Moves colour away from middle grey, or towards it.
---@param amount? number|umbra.Input|umbra.args.contrast # 0 is flat grey, 1 changes nothing. From 0 to 65504. Default: 1.
---@param named? umbra.args.contrast
---@return umbra.Recipe
function Filters:contrast(amount, named) end

---@class umbra.args.curves: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field points? any # The control points, as {{in, out}, ...}, in any order.
---@field channel? "rgb"|"r"|"g"|"b"|"a"|"luma" # The channels to adjust. With `"luma"`, the change in luma is added to red, green and blue. Default: "rgb".

---Adjusts tones with a smooth curve through the given points. The curve never overshoots them, and
---is constant before the first and after the last.
---@param src? umbra.Color|umbra.Input|umbra.args.curves # The image to change.
---@param points? any|umbra.args.curves # The control points, as {{in, out}, ...}, in any order.
---@param channel? "rgb"|"r"|"g"|"b"|"a"|"luma"|umbra.args.curves # The channels to adjust. With `"luma"`, the change in luma is added to red, green and blue. Default: "rgb".
---@param named? umbra.args.curves
---@return umbra.Recipe
function Generators:curves(src, points, channel, named) end

---Adjusts tones with a smooth curve through the given points. The curve never overshoots them, and
---is constant before the first and after the last.
---@param points? any|umbra.args.curves # The control points, as {{in, out}, ...}, in any order.
---@param channel? "rgb"|"r"|"g"|"b"|"a"|"luma"|umbra.args.curves # The channels to adjust. With `"luma"`, the change in luma is added to red, green and blue. Default: "rgb".
---@param named? umbra.args.curves
---@return umbra.Recipe
function Filters:curves(points, channel, named) end

---@class umbra.args.dither: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field levels? integer # The number of levels in each channel. From 2 to 65536. Default: 256.

---Rounds each channel to evenly spaced levels from 0 to 1, with ordered dithering. An 8 x 8 Bayer
---pattern decides whether a pixel rounds up or down, so each area keeps its mean. Use it as the
---last step, to hide banding in an 8-bit file.
---@param src? umbra.Color|umbra.Input|umbra.args.dither # The image to change.
---@param levels? integer|umbra.args.dither # The number of levels in each channel. From 2 to 65536. Default: 256.
---@param named? umbra.args.dither
---@return umbra.Recipe
function Generators:dither(src, levels, named) end

---Rounds each channel to evenly spaced levels from 0 to 1, with ordered dithering. An 8 x 8 Bayer
---pattern decides whether a pixel rounds up or down, so each area keeps its mean. Use it as the
---last step, to hide banding in an 8-bit file.
---@param levels? integer|umbra.args.dither # The number of levels in each channel. From 2 to 65536. Default: 256.
---@param named? umbra.args.dither
---@return umbra.Recipe
function Filters:dither(levels, named) end

---@class umbra.args.equalize: umbra.args.SamplingPass
---@field src? umbra.Input # The image to change.
---@field tiles? umbra.Vector # The number of tiles across and down, each with its own curve: a number or {x, y}. From 1 to 64. Default: 1.
---@field clip? number # The largest factor by which contrast may grow, such as 2 or 3. 0 means no limit. The limit applies to a histogram of 256 bins over 0..1. If a 16-bit image stays below 0.25, as data from a 10-bit camera does, it is first scaled up to reach 1. From 0 to 256. Default: 0.

---Equalises the histogram, so that luma is spread evenly over 0..1. The input may have any range,
---and its chroma is kept. With `tiles` and `clip` this is CLAHE, which brings out local detail.
---Transparent pixels are ignored.
---@param src? umbra.Input|umbra.args.equalize # The image to change.
---@param tiles? umbra.Vector|umbra.args.equalize # The number of tiles across and down, each with its own curve: a number or {x, y}. From 1 to 64. Default: 1.
---@param clip? number|umbra.args.equalize # The largest factor by which contrast may grow, such as 2 or 3. 0 means no limit. The limit applies to a histogram of 256 bins over 0..1. If a 16-bit image stays below 0.25, as data from a 10-bit camera does, it is first scaled up to reach 1. From 0 to 256. Default: 0.
---@param named? umbra.args.equalize
---@return umbra.Recipe
function Generators:equalize(src, tiles, clip, named) end

---Equalises the histogram, so that luma is spread evenly over 0..1. The input may have any range,
---and its chroma is kept. With `tiles` and `clip` this is CLAHE, which brings out local detail.
---Transparent pixels are ignored.
---@param tiles? umbra.Vector|umbra.args.equalize # The number of tiles across and down, each with its own curve: a number or {x, y}. From 1 to 64. Default: 1.
---@param clip? number|umbra.args.equalize # The largest factor by which contrast may grow, such as 2 or 3. 0 means no limit. The limit applies to a histogram of 256 bins over 0..1. If a 16-bit image stays below 0.25, as data from a 10-bit camera does, it is first scaled up to reach 1. From 0 to 256. Default: 0.
---@param named? umbra.args.equalize
---@return umbra.Recipe
function Filters:equalize(tiles, clip, named) end

---@class umbra.args.exposure: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field stops? number|umbra.Input # Each stop doubles the light, and a negative one halves it. From -64 to 64. Default: 0.

---Multiplies the light of an sRGB image by 2 ^ stops. For a linear image, use `brightness`.
---@param src? umbra.Color|umbra.Input|umbra.args.exposure # The image to change.
---@param stops? number|umbra.Input|umbra.args.exposure # Each stop doubles the light, and a negative one halves it. From -64 to 64. Default: 0.
---@param named? umbra.args.exposure
---@return umbra.Recipe
function Generators:exposure(src, stops, named) end

---Multiplies the light of an sRGB image by 2 ^ stops. For a linear image, use `brightness`.
---@param stops? number|umbra.Input|umbra.args.exposure # Each stop doubles the light, and a negative one halves it. From -64 to 64. Default: 0.
---@param named? umbra.args.exposure
---@return umbra.Recipe
function Filters:exposure(stops, named) end

---@class umbra.args.from_hsv: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # An image in the form that `to_hsv` returns. The hue may be any angle, in degrees.

---Converts (hue, saturation, value) to RGB.
---@param src? umbra.Color|umbra.Input|umbra.args.from_hsv # An image in the form that `to_hsv` returns. The hue may be any angle, in degrees.
---@param named? umbra.args.from_hsv
---@return umbra.Recipe
function Generators:from_hsv(src, named) end

---Converts (hue, saturation, value) to RGB.
---@param named? umbra.args.from_hsv
---@return umbra.Recipe
function Filters:from_hsv(named) end

---@class umbra.args.from_lab: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # An image in the form that `to_lab` returns.

---Converts CIE L*a*b* to sRGB. The result is not clamped.
---@param src? umbra.Color|umbra.Input|umbra.args.from_lab # An image in the form that `to_lab` returns.
---@param named? umbra.args.from_lab
---@return umbra.Recipe
function Generators:from_lab(src, named) end

---Converts CIE L*a*b* to sRGB. The result is not clamped.
---@param named? umbra.args.from_lab
---@return umbra.Recipe
function Filters:from_lab(named) end

---@class umbra.args.from_oklab: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # An image in the form that `to_oklab` returns.

---Converts Oklab to sRGB. The result is not clamped.
---@param src? umbra.Color|umbra.Input|umbra.args.from_oklab # An image in the form that `to_oklab` returns.
---@param named? umbra.args.from_oklab
---@return umbra.Recipe
function Generators:from_oklab(src, named) end

---Converts Oklab to sRGB. The result is not clamped.
---@param named? umbra.args.from_oklab
---@return umbra.Recipe
function Filters:from_oklab(named) end

---@class umbra.args.from_ycbcr: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # An image of (Y, Cb, Cr), in the form that `to_ycbcr` returns.
---@field matrix? "601"|"709"|"2020"|integer # The ITU-R standard: 601 for JPEG and SD video, 709 for HD, 2020 for UHD. Default: 709.
---@field range? "full"|"limited" # Video usually has the limited range, which in 8 bits is 16 to 235 for luma and 16 to 240 for chroma. Default: "full".
---@field bits? integer # The bit depth of the YCbCr codes. A channel's value is its integer code divided by 2 ^ bits - 1. From 8 to 16. Default: 8.

---Converts luma and chroma to RGB. The result is not clamped.
---@param src? umbra.Color|umbra.Input|umbra.args.from_ycbcr # An image of (Y, Cb, Cr), in the form that `to_ycbcr` returns.
---@param matrix? "601"|"709"|"2020"|integer|umbra.args.from_ycbcr # The ITU-R standard: 601 for JPEG and SD video, 709 for HD, 2020 for UHD. Default: 709.
---@param range? "full"|"limited"|umbra.args.from_ycbcr # Video usually has the limited range, which in 8 bits is 16 to 235 for luma and 16 to 240 for chroma. Default: "full".
---@param bits? integer|umbra.args.from_ycbcr # The bit depth of the YCbCr codes. A channel's value is its integer code divided by 2 ^ bits - 1. From 8 to 16. Default: 8.
---@param named? umbra.args.from_ycbcr
---@return umbra.Recipe
function Generators:from_ycbcr(src, matrix, range, bits, named) end

---Converts luma and chroma to RGB. The result is not clamped.
---@param matrix? "601"|"709"|"2020"|integer|umbra.args.from_ycbcr # The ITU-R standard: 601 for JPEG and SD video, 709 for HD, 2020 for UHD. Default: 709.
---@param range? "full"|"limited"|umbra.args.from_ycbcr # Video usually has the limited range, which in 8 bits is 16 to 235 for luma and 16 to 240 for chroma. Default: "full".
---@param bits? integer|umbra.args.from_ycbcr # The bit depth of the YCbCr codes. A channel's value is its integer code divided by 2 ^ bits - 1. From 8 to 16. Default: 8.
---@param named? umbra.args.from_ycbcr
---@return umbra.Recipe
function Filters:from_ycbcr(matrix, range, bits, named) end

---@class umbra.args.gamma: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field value? number|umbra.Input # Above 1 lifts the shadows, below 1 deepens them. From above 0 to 65504. Default: 1.

---Raises colour to the power 1 / value. Negative colour and NaN count as 0.
---@param src? umbra.Color|umbra.Input|umbra.args.gamma # The image to change.
---@param value? number|umbra.Input|umbra.args.gamma # Above 1 lifts the shadows, below 1 deepens them. From above 0 to 65504. Default: 1.
---@param named? umbra.args.gamma
---@return umbra.Recipe
function Generators:gamma(src, value, named) end

---Raises colour to the power 1 / value. Negative colour and NaN count as 0.
---@param value? number|umbra.Input|umbra.args.gamma # Above 1 lifts the shadows, below 1 deepens them. From above 0 to 65504. Default: 1.
---@param named? umbra.args.gamma
---@return umbra.Recipe
function Filters:gamma(value, named) end

---@class umbra.args.grain: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field amount? number|umbra.Input # The grain's standard deviation where luma is 0.5. From 0 to 65504. Default: 0.05.
---@field seed? integer # Selects the random pattern. In a video, give each frame a different seed. Default: 0.

---Adds monochrome film grain. It is strongest in the midtones, and absent from pure black and
---white.
---@param src? umbra.Color|umbra.Input|umbra.args.grain # The image to change.
---@param amount? number|umbra.Input|umbra.args.grain # The grain's standard deviation where luma is 0.5. From 0 to 65504. Default: 0.05.
---@param seed? integer|umbra.args.grain # Selects the random pattern. In a video, give each frame a different seed. Default: 0.
---@param named? umbra.args.grain
---@return umbra.Recipe
function Generators:grain(src, amount, seed, named) end

---Adds monochrome film grain. It is strongest in the midtones, and absent from pure black and
---white.
---@param amount? number|umbra.Input|umbra.args.grain # The grain's standard deviation where luma is 0.5. From 0 to 65504. Default: 0.05.
---@param seed? integer|umbra.args.grain # Selects the random pattern. In a video, give each frame a different seed. Default: 0.
---@param named? umbra.args.grain
---@return umbra.Recipe
function Filters:grain(amount, seed, named) end

---@class umbra.args.grayscale: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.

---Replaces each colour by the grey of its luma, and keeps alpha. For a one-channel result, use
---`channel "luma"`.
---@param src? umbra.Color|umbra.Input|umbra.args.grayscale # The image to change.
---@param named? umbra.args.grayscale
---@return umbra.Recipe
function Generators:grayscale(src, named) end

---Replaces each colour by the grey of its luma, and keeps alpha. For a one-channel result, use
---`channel "luma"`.
---@param named? umbra.args.grayscale
---@return umbra.Recipe
function Filters:grayscale(named) end

---@class umbra.args.hue: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field angle? number|umbra.Input # In degrees: 120 takes red to green, and green to blue. From -1e7 to 1e7. Default: 0.

---Rotates the hue, and keeps the saturation and value of HSV.
---@param src? umbra.Color|umbra.Input|umbra.args.hue # The image to change.
---@param angle? number|umbra.Input|umbra.args.hue # In degrees: 120 takes red to green, and green to blue. From -1e7 to 1e7. Default: 0.
---@param named? umbra.args.hue
---@return umbra.Recipe
function Generators:hue(src, angle, named) end

---Rotates the hue, and keeps the saturation and value of HSV.
---@param angle? number|umbra.Input|umbra.args.hue # In degrees: 120 takes red to green, and green to blue. From -1e7 to 1e7. Default: 0.
---@param named? umbra.args.hue
---@return umbra.Recipe
function Filters:hue(angle, named) end

---@class umbra.args.invert: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.

---Makes a negative: 1 - colour.
---@param src? umbra.Color|umbra.Input|umbra.args.invert # The image to change.
---@param named? umbra.args.invert
---@return umbra.Recipe
function Generators:invert(src, named) end

---Makes a negative: 1 - colour.
---@param named? umbra.args.invert
---@return umbra.Recipe
function Filters:invert(named) end

---@class umbra.args.levels: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field from? umbra.Vector|umbra.Input # The input values that count as black and white. If they are equal, the result is a hard step. Default: {0, 1}.
---@field to? umbra.Vector|umbra.Input # The output values for black and white. Default: {0, 1}.
---@field gamma? number|umbra.Input # Above 1 lifts the middle tones, below 1 deepens them. From above 0 to 65504. Default: 1.

---Sets the black and white points, clamps to them, and applies a gamma to the tones between.
---@param src? umbra.Color|umbra.Input|umbra.args.levels # The image to change.
---@param from? umbra.Vector|umbra.Input|umbra.args.levels # The input values that count as black and white. If they are equal, the result is a hard step. Default: {0, 1}.
---@param to? umbra.Vector|umbra.Input|umbra.args.levels # The output values for black and white. Default: {0, 1}.
---@param gamma? number|umbra.Input|umbra.args.levels # Above 1 lifts the middle tones, below 1 deepens them. From above 0 to 65504. Default: 1.
---@param named? umbra.args.levels
---@return umbra.Recipe
function Generators:levels(src, from, to, gamma, named) end

---Sets the black and white points, clamps to them, and applies a gamma to the tones between.
---@param from? umbra.Vector|umbra.Input|umbra.args.levels # The input values that count as black and white. If they are equal, the result is a hard step. Default: {0, 1}.
---@param to? umbra.Vector|umbra.Input|umbra.args.levels # The output values for black and white. Default: {0, 1}.
---@param gamma? number|umbra.Input|umbra.args.levels # Above 1 lifts the middle tones, below 1 deepens them. From above 0 to 65504. Default: 1.
---@param named? umbra.args.levels
---@return umbra.Recipe
function Filters:levels(from, to, gamma, named) end

---@class umbra.args.lut: umbra.args.SamplingPass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field table? umbra.Input # A .cube file, loaded with `gpu:load` or `gpu:decode`.
---@field method? "tetrahedral"|"trilinear" # How to interpolate between the entries of a 3D table. Default: "tetrahedral".

---Maps colour through a 1D or 3D lookup table, and keeps alpha. Colours outside the table's domain
---take its nearest entry.
---@param src? umbra.Color|umbra.Input|umbra.args.lut # The image to change.
---@param table? umbra.Input|umbra.args.lut # A .cube file, loaded with `gpu:load` or `gpu:decode`.
---@param method? "tetrahedral"|"trilinear"|umbra.args.lut # How to interpolate between the entries of a 3D table. Default: "tetrahedral".
---@param named? umbra.args.lut
---@return umbra.Recipe
function Generators:lut(src, table, method, named) end

---Maps colour through a 1D or 3D lookup table, and keeps alpha. Colours outside the table's domain
---take its nearest entry.
---@param table? umbra.Input|umbra.args.lut # A .cube file, loaded with `gpu:load` or `gpu:decode`.
---@param method? "tetrahedral"|"trilinear"|umbra.args.lut # How to interpolate between the entries of a 3D table. Default: "tetrahedral".
---@param named? umbra.args.lut
---@return umbra.Recipe
function Filters:lut(table, method, named) end

---@class umbra.args.opacity: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field amount? number|umbra.Input # 0 makes the image transparent, and 1 changes nothing. From 0 to 1.

---Multiplies alpha. To apply a mask, pass the mask as `amount`.
---@param src? umbra.Color|umbra.Input|umbra.args.opacity # The image to change.
---@param amount? number|umbra.Input|umbra.args.opacity # 0 makes the image transparent, and 1 changes nothing. From 0 to 1.
---@param named? umbra.args.opacity
---@return umbra.Recipe
function Generators:opacity(src, amount, named) end

---Multiplies alpha. To apply a mask, pass the mask as `amount`.
---@param amount? number|umbra.Input|umbra.args.opacity # 0 makes the image transparent, and 1 changes nothing. From 0 to 1.
---@param named? umbra.args.opacity
---@return umbra.Recipe
function Filters:opacity(amount, named) end

---@class umbra.args.posterize: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field levels? integer # The number of levels in each channel. From 2 to 65536. Default: 4.

---Rounds each channel to the nearest of a few evenly spaced levels from 0 to 1.
---@param src? umbra.Color|umbra.Input|umbra.args.posterize # The image to change.
---@param levels? integer|umbra.args.posterize # The number of levels in each channel. From 2 to 65536. Default: 4.
---@param named? umbra.args.posterize
---@return umbra.Recipe
function Generators:posterize(src, levels, named) end

---Rounds each channel to the nearest of a few evenly spaced levels from 0 to 1.
---@param levels? integer|umbra.args.posterize # The number of levels in each channel. From 2 to 65536. Default: 4.
---@param named? umbra.args.posterize
---@return umbra.Recipe
function Filters:posterize(levels, named) end

---@class umbra.args.premultiply: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # An image with straight alpha.
---@field keep_light? boolean # Whether to restore the colour with zero alpha that `unpremultiply` kept. After the multiplication, any alpha below 2^-17 becomes 0. Default: false.

---Multiplies colour by alpha, for programs that expect premultiplied alpha. A pixel with zero alpha
---becomes all zeros.
---@param src? umbra.Color|umbra.Input|umbra.args.premultiply # An image with straight alpha.
---@param keep_light? boolean|umbra.args.premultiply # Whether to restore the colour with zero alpha that `unpremultiply` kept. After the multiplication, any alpha below 2^-17 becomes 0. Default: false.
---@param named? umbra.args.premultiply
---@return umbra.Recipe
function Generators:premultiply(src, keep_light, named) end

---Multiplies colour by alpha, for programs that expect premultiplied alpha. A pixel with zero alpha
---becomes all zeros.
---@param keep_light? boolean|umbra.args.premultiply # Whether to restore the colour with zero alpha that `unpremultiply` kept. After the multiplication, any alpha below 2^-17 becomes 0. Default: false.
---@param named? umbra.args.premultiply
---@return umbra.Recipe
function Filters:premultiply(keep_light, named) end

---@class umbra.args.ramp: umbra.args.Pass
---@field src? number|umbra.Input # The field to colour. For a photo, take `channel "luma"` first.
---@field stops? any # The stops, as {{position, color}, ...}, in any order. Two stops at the same position make a hard edge.

---Maps a field to colours, by interpolating between colour stops. Values beyond the first or last
---stop take that stop's colour.
---@param src? number|umbra.Input|umbra.args.ramp # The field to colour. For a photo, take `channel "luma"` first.
---@param stops? any|umbra.args.ramp # The stops, as {{position, color}, ...}, in any order. Two stops at the same position make a hard edge.
---@param named? umbra.args.ramp
---@return umbra.Recipe
function Generators:ramp(src, stops, named) end

---Maps a field to colours, by interpolating between colour stops. Values beyond the first or last
---stop take that stop's colour.
---@param stops? any|umbra.args.ramp # The stops, as {{position, color}, ...}, in any order. Two stops at the same position make a hard edge.
---@param named? umbra.args.ramp
---@return umbra.Recipe
function Filters:ramp(stops, named) end

---@class umbra.args.recolor: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field pairs? any # The replacements, as {{from, to}, ...}: for example {{"red", "blue"}}.
---@field tolerance? number|umbra.Input # How much each channel may differ from `from`. Half of an 8-bit level is always allowed on top of this. From 0 to 65504. Default: 0.

---Replaces exact colours with others, as in swapping a sprite's palette. Each pixel changes at most
---once, by the pair whose `from` matches it best. An opaque `from` matches that colour at any alpha
---above 0, and the pixel's alpha is multiplied by that of `to`. A translucent `from` must match the
---pixel's alpha too, and then all four channels are replaced.
---@param src? umbra.Color|umbra.Input|umbra.args.recolor # The image to change.
---@param pairs? any|umbra.args.recolor # The replacements, as {{from, to}, ...}: for example {{"red", "blue"}}.
---@param tolerance? number|umbra.Input|umbra.args.recolor # How much each channel may differ from `from`. Half of an 8-bit level is always allowed on top of this. From 0 to 65504. Default: 0.
---@param named? umbra.args.recolor
---@return umbra.Recipe
function Generators:recolor(src, pairs, tolerance, named) end

---Replaces exact colours with others, as in swapping a sprite's palette. Each pixel changes at most
---once, by the pair whose `from` matches it best. An opaque `from` matches that colour at any alpha
---above 0, and the pixel's alpha is multiplied by that of `to`. A translucent `from` must match the
---pixel's alpha too, and then all four channels are replaced.
---@param pairs? any|umbra.args.recolor # The replacements, as {{from, to}, ...}: for example {{"red", "blue"}}.
---@param tolerance? number|umbra.Input|umbra.args.recolor # How much each channel may differ from `from`. Half of an 8-bit level is always allowed on top of this. From 0 to 65504. Default: 0.
---@param named? umbra.args.recolor
---@return umbra.Recipe
function Filters:recolor(pairs, tolerance, named) end

---@class umbra.args.saturation: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field amount? number|umbra.Input # 0 is grey, 1 changes nothing. From 0 to 65504. Default: 1.

---Moves colour away from its luma, or towards it.
---@param src? umbra.Color|umbra.Input|umbra.args.saturation # The image to change.
---@param amount? number|umbra.Input|umbra.args.saturation # 0 is grey, 1 changes nothing. From 0 to 65504. Default: 1.
---@param named? umbra.args.saturation
---@return umbra.Recipe
function Generators:saturation(src, amount, named) end

---Moves colour away from its luma, or towards it.
---@param amount? number|umbra.Input|umbra.args.saturation # 0 is grey, 1 changes nothing. From 0 to 65504. Default: 1.
---@param named? umbra.args.saturation
---@return umbra.Recipe
function Filters:saturation(amount, named) end

---@class umbra.args.threshold: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change. For black and white, take its `channel "luma"` first.
---@field level? number|umbra.Input # The value at which the result changes from 0 to 1. Default: 0.5.
---@field softness? number|umbra.Input # The width of a linear ramp, centred on `level`, that replaces the hard step. From 0 to 65504. Default: 0.

---Sets each channel to 1 where it is at or above a level, and to 0 elsewhere.
---@param src? umbra.Color|umbra.Input|umbra.args.threshold # The image to change. For black and white, take its `channel "luma"` first.
---@param level? number|umbra.Input|umbra.args.threshold # The value at which the result changes from 0 to 1. Default: 0.5.
---@param softness? number|umbra.Input|umbra.args.threshold # The width of a linear ramp, centred on `level`, that replaces the hard step. From 0 to 65504. Default: 0.
---@param named? umbra.args.threshold
---@return umbra.Recipe
function Generators:threshold(src, level, softness, named) end

---Sets each channel to 1 where it is at or above a level, and to 0 elsewhere.
---@param level? number|umbra.Input|umbra.args.threshold # The value at which the result changes from 0 to 1. Default: 0.5.
---@param softness? number|umbra.Input|umbra.args.threshold # The width of a linear ramp, centred on `level`, that replaces the hard step. From 0 to 65504. Default: 0.
---@param named? umbra.args.threshold
---@return umbra.Recipe
function Filters:threshold(level, softness, named) end

---@class umbra.args.tint: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field color? umbra.Color|umbra.Input # The colour that white becomes.

---Multiplies every channel, alpha too, by a colour.
---@param src? umbra.Color|umbra.Input|umbra.args.tint # The image to change.
---@param color? umbra.Color|umbra.Input|umbra.args.tint # The colour that white becomes.
---@param named? umbra.args.tint
---@return umbra.Recipe
function Generators:tint(src, color, named) end

---Multiplies every channel, alpha too, by a colour.
---@param color? umbra.Color|umbra.Input|umbra.args.tint # The colour that white becomes.
---@param named? umbra.args.tint
---@return umbra.Recipe
function Filters:tint(color, named) end

---@class umbra.args.to_hsv: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to convert.

---Converts RGB to (hue, saturation, value). Hue is in degrees from 0 to 360, and is 0 for a grey.
---@param src? umbra.Color|umbra.Input|umbra.args.to_hsv # The image to convert.
---@param named? umbra.args.to_hsv
---@return umbra.Recipe
function Generators:to_hsv(src, named) end

---Converts RGB to (hue, saturation, value). Hue is in degrees from 0 to 360, and is 0 for a grey.
---@param named? umbra.args.to_hsv
---@return umbra.Recipe
function Filters:to_hsv(named) end

---@class umbra.args.to_lab: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # An sRGB image.

---Converts sRGB to CIE L*a*b*, with a D65 white point. L runs from 0 to 100, and a and b are 0 for
---a grey.
---@param src? umbra.Color|umbra.Input|umbra.args.to_lab # An sRGB image.
---@param named? umbra.args.to_lab
---@return umbra.Recipe
function Generators:to_lab(src, named) end

---Converts sRGB to CIE L*a*b*, with a D65 white point. L runs from 0 to 100, and a and b are 0 for
---a grey.
---@param named? umbra.args.to_lab
---@return umbra.Recipe
function Filters:to_lab(named) end

---@class umbra.args.to_linear: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # An sRGB image.

---Converts sRGB to linear light, with the exact piecewise curve. The result is not clamped.
---@param src? umbra.Color|umbra.Input|umbra.args.to_linear # An sRGB image.
---@param named? umbra.args.to_linear
---@return umbra.Recipe
function Generators:to_linear(src, named) end

---Converts sRGB to linear light, with the exact piecewise curve. The result is not clamped.
---@param named? umbra.args.to_linear
---@return umbra.Recipe
function Filters:to_linear(named) end

---@class umbra.args.to_oklab: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # An sRGB image.

---Converts sRGB to Oklab, a perceptually uniform colour space. L runs from 0 to 1.
---@param src? umbra.Color|umbra.Input|umbra.args.to_oklab # An sRGB image.
---@param named? umbra.args.to_oklab
---@return umbra.Recipe
function Generators:to_oklab(src, named) end

---Converts sRGB to Oklab, a perceptually uniform colour space. L runs from 0 to 1.
---@param named? umbra.args.to_oklab
---@return umbra.Recipe
function Filters:to_oklab(named) end

---@class umbra.args.to_srgb: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # A linear image.

---Converts linear light to sRGB, with the exact piecewise curve. The result is not clamped.
---@param src? umbra.Color|umbra.Input|umbra.args.to_srgb # A linear image.
---@param named? umbra.args.to_srgb
---@return umbra.Recipe
function Generators:to_srgb(src, named) end

---Converts linear light to sRGB, with the exact piecewise curve. The result is not clamped.
---@param named? umbra.args.to_srgb
---@return umbra.Recipe
function Filters:to_srgb(named) end

---@class umbra.args.to_ycbcr: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The colours, gamma-encoded as a file or a video holds them.
---@field matrix? "601"|"709"|"2020"|integer # The ITU-R standard: 601 for JPEG and SD video, 709 for HD, 2020 for UHD. Default: 709.
---@field range? "full"|"limited" # Video usually has the limited range, which in 8 bits is 16 to 235 for luma and 16 to 240 for chroma. Default: "full".
---@field bits? integer # The bit depth of the YCbCr codes. A channel's value is its integer code divided by 2 ^ bits - 1. From 8 to 16. Default: 8.

---Converts RGB to luma and chroma, as (Y, Cb, Cr). With the defaults, grey has a chroma of 128 /
---255. The result is not clamped.
---@param src? umbra.Color|umbra.Input|umbra.args.to_ycbcr # The colours, gamma-encoded as a file or a video holds them.
---@param matrix? "601"|"709"|"2020"|integer|umbra.args.to_ycbcr # The ITU-R standard: 601 for JPEG and SD video, 709 for HD, 2020 for UHD. Default: 709.
---@param range? "full"|"limited"|umbra.args.to_ycbcr # Video usually has the limited range, which in 8 bits is 16 to 235 for luma and 16 to 240 for chroma. Default: "full".
---@param bits? integer|umbra.args.to_ycbcr # The bit depth of the YCbCr codes. A channel's value is its integer code divided by 2 ^ bits - 1. From 8 to 16. Default: 8.
---@param named? umbra.args.to_ycbcr
---@return umbra.Recipe
function Generators:to_ycbcr(src, matrix, range, bits, named) end

---Converts RGB to luma and chroma, as (Y, Cb, Cr). With the defaults, grey has a chroma of 128 /
---255. The result is not clamped.
---@param matrix? "601"|"709"|"2020"|integer|umbra.args.to_ycbcr # The ITU-R standard: 601 for JPEG and SD video, 709 for HD, 2020 for UHD. Default: 709.
---@param range? "full"|"limited"|umbra.args.to_ycbcr # Video usually has the limited range, which in 8 bits is 16 to 235 for luma and 16 to 240 for chroma. Default: "full".
---@param bits? integer|umbra.args.to_ycbcr # The bit depth of the YCbCr codes. A channel's value is its integer code divided by 2 ^ bits - 1. From 8 to 16. Default: 8.
---@param named? umbra.args.to_ycbcr
---@return umbra.Recipe
function Filters:to_ycbcr(matrix, range, bits, named) end

---@class umbra.args.tonemap: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # A linear image, such as an .hdr file.
---@field curve? "aces"|"reinhard" # Narkowicz's fit of the ACES film curve, or c / (1 + c). Default: "aces".

---Compresses linear light of any brightness into 0..1, channel by channel. The result is still
---linear. Saving it applies the sRGB curve, or you can call `to_srgb` yourself.
---@param src? umbra.Color|umbra.Input|umbra.args.tonemap # A linear image, such as an .hdr file.
---@param curve? "aces"|"reinhard"|umbra.args.tonemap # Narkowicz's fit of the ACES film curve, or c / (1 + c). Default: "aces".
---@param named? umbra.args.tonemap
---@return umbra.Recipe
function Generators:tonemap(src, curve, named) end

---Compresses linear light of any brightness into 0..1, channel by channel. The result is still
---linear. Saving it applies the sRGB curve, or you can call `to_srgb` yourself.
---@param curve? "aces"|"reinhard"|umbra.args.tonemap # Narkowicz's fit of the ACES film curve, or c / (1 + c). Default: "aces".
---@param named? umbra.args.tonemap
---@return umbra.Recipe
function Filters:tonemap(curve, named) end

---@class umbra.args.unpremultiply: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # An image with premultiplied alpha.
---@field keep_light? boolean # Whether to keep colour where alpha is 0, such as additive blending leaves. Such a pixel gets an alpha of 2^-19, and the result renders as 32-bit floats. Default: false.

---Divides colour by alpha, which gives the straight alpha that kernels expect. A pixel with zero
---alpha becomes all zeros, unless `keep_light` is true.
---@param src? umbra.Color|umbra.Input|umbra.args.unpremultiply # An image with premultiplied alpha.
---@param keep_light? boolean|umbra.args.unpremultiply # Whether to keep colour where alpha is 0, such as additive blending leaves. Such a pixel gets an alpha of 2^-19, and the result renders as 32-bit floats. Default: false.
---@param named? umbra.args.unpremultiply
---@return umbra.Recipe
function Generators:unpremultiply(src, keep_light, named) end

---Divides colour by alpha, which gives the straight alpha that kernels expect. A pixel with zero
---alpha becomes all zeros, unless `keep_light` is true.
---@param keep_light? boolean|umbra.args.unpremultiply # Whether to keep colour where alpha is 0, such as additive blending leaves. Such a pixel gets an alpha of 2^-19, and the result renders as 32-bit floats. Default: false.
---@param named? umbra.args.unpremultiply
---@return umbra.Recipe
function Filters:unpremultiply(keep_light, named) end

---@class umbra.args.vignette: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field amount? number|umbra.Input # The fraction of brightness that is lost beyond `outer`. From 0 to 1. Default: 0.5.
---@field inner? number|umbra.Input # The distance from the centre at which darkening begins. The middle of each side is at 0.5. From 0 to 65504. Default: 0.3.
---@field outer? number|umbra.Input # The distance at which darkening is complete. From 0 to 65504. Default: 0.9.

---Darkens towards the corners.
---@param src? umbra.Color|umbra.Input|umbra.args.vignette # The image to change.
---@param amount? number|umbra.Input|umbra.args.vignette # The fraction of brightness that is lost beyond `outer`. From 0 to 1. Default: 0.5.
---@param inner? number|umbra.Input|umbra.args.vignette # The distance from the centre at which darkening begins. The middle of each side is at 0.5. From 0 to 65504. Default: 0.3.
---@param outer? number|umbra.Input|umbra.args.vignette # The distance at which darkening is complete. From 0 to 65504. Default: 0.9.
---@param named? umbra.args.vignette
---@return umbra.Recipe
function Generators:vignette(src, amount, inner, outer, named) end

---Darkens towards the corners.
---@param amount? number|umbra.Input|umbra.args.vignette # The fraction of brightness that is lost beyond `outer`. From 0 to 1. Default: 0.5.
---@param inner? number|umbra.Input|umbra.args.vignette # The distance from the centre at which darkening begins. The middle of each side is at 0.5. From 0 to 65504. Default: 0.3.
---@param outer? number|umbra.Input|umbra.args.vignette # The distance at which darkening is complete. From 0 to 65504. Default: 0.9.
---@param named? umbra.args.vignette
---@return umbra.Recipe
function Filters:vignette(amount, inner, outer, named) end

---@class umbra.args.white_balance: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to correct.
---@field temperature? number|umbra.Input # The light's colour temperature, in kelvins. A lower value makes the result bluer. The light is modelled as a black body up to 4000, and as daylight from 5000. From 2000 to 25000. Default: 6504.
---@field tint? number|umbra.Input # How green the light was. A higher value makes the result more magenta. From -150 to 150. Default: 0.
---@field neutral? umbra.Color|umbra.Input # A colour that becomes the grey of the same luminance, such as the image's `mean`. Default: "#ffffff".

---Corrects an sRGB image for the colour of the light that it was taken in. Give the light's
---`temperature` and `tint`, or a `neutral` colour that should be grey. It applies the Bradford
---transform in linear light.
---@param src? umbra.Color|umbra.Input|umbra.args.white_balance # The image to correct.
---@param temperature? number|umbra.Input|umbra.args.white_balance # The light's colour temperature, in kelvins. A lower value makes the result bluer. The light is modelled as a black body up to 4000, and as daylight from 5000. From 2000 to 25000. Default: 6504.
---@param tint? number|umbra.Input|umbra.args.white_balance # How green the light was. A higher value makes the result more magenta. From -150 to 150. Default: 0.
---@param neutral? umbra.Color|umbra.Input|umbra.args.white_balance # A colour that becomes the grey of the same luminance, such as the image's `mean`. Default: "#ffffff".
---@param named? umbra.args.white_balance
---@return umbra.Recipe
function Generators:white_balance(src, temperature, tint, neutral, named) end

---Corrects an sRGB image for the colour of the light that it was taken in. Give the light's
---`temperature` and `tint`, or a `neutral` colour that should be grey. It applies the Bradford
---transform in linear light.
---@param temperature? number|umbra.Input|umbra.args.white_balance # The light's colour temperature, in kelvins. A lower value makes the result bluer. The light is modelled as a black body up to 4000, and as daylight from 5000. From 2000 to 25000. Default: 6504.
---@param tint? number|umbra.Input|umbra.args.white_balance # How green the light was. A higher value makes the result more magenta. From -150 to 150. Default: 0.
---@param neutral? umbra.Color|umbra.Input|umbra.args.white_balance # A colour that becomes the grey of the same luminance, such as the image's `mean`. Default: "#ffffff".
---@param named? umbra.args.white_balance
---@return umbra.Recipe
function Filters:white_balance(temperature, tint, neutral, named) end
