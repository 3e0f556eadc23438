---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.blend: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The backdrop.
---@field top? umbra.Color|umbra.Input # What goes over it.
---@field mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add" # How the two colours combine where both show. Default: "normal".
---@field opacity? number|umbra.Input # Multiplies the alpha of `top`. From 0 to 1. Default: 1.

---Lays one image over another, by the modes of W3C Compositing Level 1 and `add`. The modes normal,
---add, multiply, darken, lighten and difference take any range; the rest clamp to 0..1.
---@param src? umbra.Color|umbra.Input|umbra.args.blend # The backdrop.
---@param top? umbra.Color|umbra.Input|umbra.args.blend # What goes over it.
---@param mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add"|umbra.args.blend # How the two colours combine where both show. Default: "normal".
---@param opacity? number|umbra.Input|umbra.args.blend # Multiplies the alpha of `top`. From 0 to 1. Default: 1.
---@param named? umbra.args.blend
---@return umbra.Recipe
function Generators:blend(src, top, mode, opacity, named) end

---Lays one image over another, by the modes of W3C Compositing Level 1 and `add`. The modes normal,
---add, multiply, darken, lighten and difference take any range; the rest clamp to 0..1.
---@param top? umbra.Color|umbra.Input|umbra.args.blend # What goes over it.
---@param mode? "normal"|"multiply"|"screen"|"overlay"|"darken"|"lighten"|"color_dodge"|"color_burn"|"hard_light"|"soft_light"|"difference"|"exclusion"|"hue"|"saturation"|"color"|"luminosity"|"add"|umbra.args.blend # How the two colours combine where both show. Default: "normal".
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
---@field tolerance? number|umbra.Input # Colours this near to it vanish. From 0 to 65504. Default: 0.2.
---@field softness? number|umbra.Input # How much further they take to become opaque. From 0 to 65504. Default: 0.1.
---@field spill? number|umbra.Input # How much of the backdrop's hue to take out of what is left. From 0 to 1. Default: 0.

---Makes a backdrop transparent. Colours are compared by chroma alone (Rec. 709 Cb and Cr), in which
---pure green is 0.6 from grey.
---@param src? umbra.Color|umbra.Input|umbra.args.chroma_key # The image to key.
---@param color? umbra.Color|umbra.Input|umbra.args.chroma_key # The backdrop's colour. Default: "#00ff00".
---@param tolerance? number|umbra.Input|umbra.args.chroma_key # Colours this near to it vanish. From 0 to 65504. Default: 0.2.
---@param softness? number|umbra.Input|umbra.args.chroma_key # How much further they take to become opaque. From 0 to 65504. Default: 0.1.
---@param spill? number|umbra.Input|umbra.args.chroma_key # How much of the backdrop's hue to take out of what is left. From 0 to 1. Default: 0.
---@param named? umbra.args.chroma_key
---@return umbra.Recipe
function Generators:chroma_key(src, color, tolerance, softness, spill, named) end

---Makes a backdrop transparent. Colours are compared by chroma alone (Rec. 709 Cb and Cr), in which
---pure green is 0.6 from grey.
---@param color? umbra.Color|umbra.Input|umbra.args.chroma_key # The backdrop's colour. Default: "#00ff00".
---@param tolerance? number|umbra.Input|umbra.args.chroma_key # Colours this near to it vanish. From 0 to 65504. Default: 0.2.
---@param softness? number|umbra.Input|umbra.args.chroma_key # How much further they take to become opaque. From 0 to 65504. Default: 0.1.
---@param spill? number|umbra.Input|umbra.args.chroma_key # How much of the backdrop's hue to take out of what is left. From 0 to 1. Default: 0.
---@param named? umbra.args.chroma_key
---@return umbra.Recipe
function Filters:chroma_key(color, tolerance, softness, spill, named) end

---@class umbra.args.color_matrix: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field red? umbra.Color|umbra.Input # The weights that make red. Default: {1, 0, 0}.
---@field green? umbra.Color|umbra.Input # Those that make green. Default: {0, 1, 0}.
---@field blue? umbra.Color|umbra.Input # Those that make blue. Default: {0, 0, 1}.
---@field offset? umbra.Color|umbra.Input # Added afterwards. Default: {0, 0, 0}.

---Makes each channel a weighted sum of red, green and blue. The weights are a matrix's three rows.
---@param src? umbra.Color|umbra.Input|umbra.args.color_matrix # The image to change.
---@param red? umbra.Color|umbra.Input|umbra.args.color_matrix # The weights that make red. Default: {1, 0, 0}.
---@param green? umbra.Color|umbra.Input|umbra.args.color_matrix # Those that make green. Default: {0, 1, 0}.
---@param blue? umbra.Color|umbra.Input|umbra.args.color_matrix # Those that make blue. Default: {0, 0, 1}.
---@param offset? umbra.Color|umbra.Input|umbra.args.color_matrix # Added afterwards. Default: {0, 0, 0}.
---@param named? umbra.args.color_matrix
---@return umbra.Recipe
function Generators:color_matrix(src, red, green, blue, offset, named) end

---Makes each channel a weighted sum of red, green and blue. The weights are a matrix's three rows.
---@param red? umbra.Color|umbra.Input|umbra.args.color_matrix # The weights that make red. Default: {1, 0, 0}.
---@param green? umbra.Color|umbra.Input|umbra.args.color_matrix # Those that make green. Default: {0, 1, 0}.
---@param blue? umbra.Color|umbra.Input|umbra.args.color_matrix # Those that make blue. Default: {0, 0, 1}.
---@param offset? umbra.Color|umbra.Input|umbra.args.color_matrix # Added afterwards. Default: {0, 0, 0}.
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
---@field points? any # As {{in, out}, ...}, in any order.
---@field channel? "rgb"|"r"|"g"|"b"|"a"|"luma" # What it bends. With luma, the three channels move together. Default: "rgb".

---Bends tones along a smooth curve that never overshoots its points, and is level past the outer
---ones.
---@param src? umbra.Color|umbra.Input|umbra.args.curves # The image to change.
---@param points? any|umbra.args.curves # As {{in, out}, ...}, in any order.
---@param channel? "rgb"|"r"|"g"|"b"|"a"|"luma"|umbra.args.curves # What it bends. With luma, the three channels move together. Default: "rgb".
---@param named? umbra.args.curves
---@return umbra.Recipe
function Generators:curves(src, points, channel, named) end

---Bends tones along a smooth curve that never overshoots its points, and is level past the outer
---ones.
---@param points? any|umbra.args.curves # As {{in, out}, ...}, in any order.
---@param channel? "rgb"|"r"|"g"|"b"|"a"|"luma"|umbra.args.curves # What it bends. With luma, the three channels move together. Default: "rgb".
---@param named? umbra.args.curves
---@return umbra.Recipe
function Filters:curves(points, channel, named) end

---@class umbra.args.dither: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field levels? integer # How many there are. From 2 to 65536. Default: 256.

---Rounds each channel to evenly spaced levels from 0 to 1, up or down by an 8 x 8 Bayer pattern, so
---that areas keep their mean. As a last step it hides the banding of 8 bits.
---@param src? umbra.Color|umbra.Input|umbra.args.dither # The image to change.
---@param levels? integer|umbra.args.dither # How many there are. From 2 to 65536. Default: 256.
---@param named? umbra.args.dither
---@return umbra.Recipe
function Generators:dither(src, levels, named) end

---Rounds each channel to evenly spaced levels from 0 to 1, up or down by an 8 x 8 Bayer pattern, so
---that areas keep their mean. As a last step it hides the banding of 8 bits.
---@param levels? integer|umbra.args.dither # How many there are. From 2 to 65536. Default: 256.
---@param named? umbra.args.dither
---@return umbra.Recipe
function Filters:dither(levels, named) end

---@class umbra.args.equalize: umbra.args.SamplingPass
---@field src? umbra.Input # The image to change.
---@field tiles? umbra.Vector # How many parts get a curve of their own: a number for both sides, or {x, y}. From 1 to 64. Default: 1.
---@field clip? number # The most that contrast may grow, such as 2 or 3, measured over 256 levels of 0..1. 0 sets no limit. 16-bit samples that stay below a quarter, such as a 10-bit camera's, are first stretched to reach 1. From 0 to 256. Default: 0.

---Spreads an image's luma evenly over 0..1, whatever range it had, and keeps its chroma. With tiles
---and a clip it is CLAHE, which brings out the detail of each part. Transparent pixels do not
---count.
---@param src? umbra.Input|umbra.args.equalize # The image to change.
---@param tiles? umbra.Vector|umbra.args.equalize # How many parts get a curve of their own: a number for both sides, or {x, y}. From 1 to 64. Default: 1.
---@param clip? number|umbra.args.equalize # The most that contrast may grow, such as 2 or 3, measured over 256 levels of 0..1. 0 sets no limit. 16-bit samples that stay below a quarter, such as a 10-bit camera's, are first stretched to reach 1. From 0 to 256. Default: 0.
---@param named? umbra.args.equalize
---@return umbra.Recipe
function Generators:equalize(src, tiles, clip, named) end

---Spreads an image's luma evenly over 0..1, whatever range it had, and keeps its chroma. With tiles
---and a clip it is CLAHE, which brings out the detail of each part. Transparent pixels do not
---count.
---@param tiles? umbra.Vector|umbra.args.equalize # How many parts get a curve of their own: a number for both sides, or {x, y}. From 1 to 64. Default: 1.
---@param clip? number|umbra.args.equalize # The most that contrast may grow, such as 2 or 3, measured over 256 levels of 0..1. 0 sets no limit. 16-bit samples that stay below a quarter, such as a 10-bit camera's, are first stretched to reach 1. From 0 to 256. Default: 0.
---@param named? umbra.args.equalize
---@return umbra.Recipe
function Filters:equalize(tiles, clip, named) end

---@class umbra.args.exposure: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field stops? number|umbra.Input # Each one doubles the light. From -64 to 64. Default: 0.

---Multiplies the light of an sRGB image by 2 ^ stops. For a linear image, use `brightness`.
---@param src? umbra.Color|umbra.Input|umbra.args.exposure # The image to change.
---@param stops? number|umbra.Input|umbra.args.exposure # Each one doubles the light. From -64 to 64. Default: 0.
---@param named? umbra.args.exposure
---@return umbra.Recipe
function Generators:exposure(src, stops, named) end

---Multiplies the light of an sRGB image by 2 ^ stops. For a linear image, use `brightness`.
---@param stops? number|umbra.Input|umbra.args.exposure # Each one doubles the light. From -64 to 64. Default: 0.
---@param named? umbra.args.exposure
---@return umbra.Recipe
function Filters:exposure(stops, named) end

---@class umbra.args.from_hsv: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # As `to_hsv` gives it. The hue may be any angle.

---From (hue, saturation, value) to RGB.
---@param src? umbra.Color|umbra.Input|umbra.args.from_hsv # As `to_hsv` gives it. The hue may be any angle.
---@param named? umbra.args.from_hsv
---@return umbra.Recipe
function Generators:from_hsv(src, named) end

---From (hue, saturation, value) to RGB.
---@param named? umbra.args.from_hsv
---@return umbra.Recipe
function Filters:from_hsv(named) end

---@class umbra.args.from_lab: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # As `to_lab` gives it.

---From CIE L*a*b* to sRGB. It does not clamp.
---@param src? umbra.Color|umbra.Input|umbra.args.from_lab # As `to_lab` gives it.
---@param named? umbra.args.from_lab
---@return umbra.Recipe
function Generators:from_lab(src, named) end

---From CIE L*a*b* to sRGB. It does not clamp.
---@param named? umbra.args.from_lab
---@return umbra.Recipe
function Filters:from_lab(named) end

---@class umbra.args.from_oklab: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # As `to_oklab` gives it.

---From Oklab to sRGB. It does not clamp.
---@param src? umbra.Color|umbra.Input|umbra.args.from_oklab # As `to_oklab` gives it.
---@param named? umbra.args.from_oklab
---@return umbra.Recipe
function Generators:from_oklab(src, named) end

---From Oklab to sRGB. It does not clamp.
---@param named? umbra.args.from_oklab
---@return umbra.Recipe
function Filters:from_oklab(named) end

---@class umbra.args.from_ycbcr: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # (Y, Cb, Cr), as `to_ycbcr` gives them.
---@field matrix? "601"|"709"|"2020"|integer # The ITU-R standard: 601 for JPEG and SD video, 709 for HD, 2020 for UHD. Default: 709.
---@field range? "full"|"limited" # Limited is video's: 16 to 235 for luma, and 16 to 240 for chroma. Default: "full".
---@field bits? integer # Of the codes. A value is its code over 2 ^ bits - 1. From 8 to 16. Default: 8.

---From luma and chroma to RGB. It does not clamp.
---@param src? umbra.Color|umbra.Input|umbra.args.from_ycbcr # (Y, Cb, Cr), as `to_ycbcr` gives them.
---@param matrix? "601"|"709"|"2020"|integer|umbra.args.from_ycbcr # The ITU-R standard: 601 for JPEG and SD video, 709 for HD, 2020 for UHD. Default: 709.
---@param range? "full"|"limited"|umbra.args.from_ycbcr # Limited is video's: 16 to 235 for luma, and 16 to 240 for chroma. Default: "full".
---@param bits? integer|umbra.args.from_ycbcr # Of the codes. A value is its code over 2 ^ bits - 1. From 8 to 16. Default: 8.
---@param named? umbra.args.from_ycbcr
---@return umbra.Recipe
function Generators:from_ycbcr(src, matrix, range, bits, named) end

---From luma and chroma to RGB. It does not clamp.
---@param matrix? "601"|"709"|"2020"|integer|umbra.args.from_ycbcr # The ITU-R standard: 601 for JPEG and SD video, 709 for HD, 2020 for UHD. Default: 709.
---@param range? "full"|"limited"|umbra.args.from_ycbcr # Limited is video's: 16 to 235 for luma, and 16 to 240 for chroma. Default: "full".
---@param bits? integer|umbra.args.from_ycbcr # Of the codes. A value is its code over 2 ^ bits - 1. From 8 to 16. Default: 8.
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
---@field amount? number|umbra.Input # Its standard deviation where luma is 0.5. From 0 to 65504. Default: 0.05.
---@field seed? integer # Picks the pattern. Give each frame its own. Default: 0.

---Adds grey film grain, most in the middle tones and none in black or white.
---@param src? umbra.Color|umbra.Input|umbra.args.grain # The image to change.
---@param amount? number|umbra.Input|umbra.args.grain # Its standard deviation where luma is 0.5. From 0 to 65504. Default: 0.05.
---@param seed? integer|umbra.args.grain # Picks the pattern. Give each frame its own. Default: 0.
---@param named? umbra.args.grain
---@return umbra.Recipe
function Generators:grain(src, amount, seed, named) end

---Adds grey film grain, most in the middle tones and none in black or white.
---@param amount? number|umbra.Input|umbra.args.grain # Its standard deviation where luma is 0.5. From 0 to 65504. Default: 0.05.
---@param seed? integer|umbra.args.grain # Picks the pattern. Give each frame its own. Default: 0.
---@param named? umbra.args.grain
---@return umbra.Recipe
function Filters:grain(amount, seed, named) end

---@class umbra.args.grayscale: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.

---Replaces each colour by the grey of its luma, and keeps alpha. For a field, take `channel
---"luma"`.
---@param src? umbra.Color|umbra.Input|umbra.args.grayscale # The image to change.
---@param named? umbra.args.grayscale
---@return umbra.Recipe
function Generators:grayscale(src, named) end

---Replaces each colour by the grey of its luma, and keeps alpha. For a field, take `channel
---"luma"`.
---@param named? umbra.args.grayscale
---@return umbra.Recipe
function Filters:grayscale(named) end

---@class umbra.args.hue: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field angle? number|umbra.Input # In degrees: 120 takes red to green, and green to blue. From -1e7 to 1e7. Default: 0.

---Turns the colour wheel, and keeps the saturation and value of HSV.
---@param src? umbra.Color|umbra.Input|umbra.args.hue # The image to change.
---@param angle? number|umbra.Input|umbra.args.hue # In degrees: 120 takes red to green, and green to blue. From -1e7 to 1e7. Default: 0.
---@param named? umbra.args.hue
---@return umbra.Recipe
function Generators:hue(src, angle, named) end

---Turns the colour wheel, and keeps the saturation and value of HSV.
---@param angle? number|umbra.Input|umbra.args.hue # In degrees: 120 takes red to green, and green to blue. From -1e7 to 1e7. Default: 0.
---@param named? umbra.args.hue
---@return umbra.Recipe
function Filters:hue(angle, named) end

---@class umbra.args.invert: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.

---The negative: 1 - colour.
---@param src? umbra.Color|umbra.Input|umbra.args.invert # The image to change.
---@param named? umbra.args.invert
---@return umbra.Recipe
function Generators:invert(src, named) end

---The negative: 1 - colour.
---@param named? umbra.args.invert
---@return umbra.Recipe
function Filters:invert(named) end

---@class umbra.args.levels: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field from? umbra.Vector|umbra.Input # The values that count as black and white. Equal ones make a step. Default: {0, 1}.
---@field to? umbra.Vector|umbra.Input # What black and white become. Default: {0, 1}.
---@field gamma? number|umbra.Input # Above 1 lifts the middle tones, below 1 deepens them. From above 0 to 65504. Default: 1.

---Sets the black and white points, clamps to them, and bends the tones between.
---@param src? umbra.Color|umbra.Input|umbra.args.levels # The image to change.
---@param from? umbra.Vector|umbra.Input|umbra.args.levels # The values that count as black and white. Equal ones make a step. Default: {0, 1}.
---@param to? umbra.Vector|umbra.Input|umbra.args.levels # What black and white become. Default: {0, 1}.
---@param gamma? number|umbra.Input|umbra.args.levels # Above 1 lifts the middle tones, below 1 deepens them. From above 0 to 65504. Default: 1.
---@param named? umbra.args.levels
---@return umbra.Recipe
function Generators:levels(src, from, to, gamma, named) end

---Sets the black and white points, clamps to them, and bends the tones between.
---@param from? umbra.Vector|umbra.Input|umbra.args.levels # The values that count as black and white. Equal ones make a step. Default: {0, 1}.
---@param to? umbra.Vector|umbra.Input|umbra.args.levels # What black and white become. Default: {0, 1}.
---@param gamma? number|umbra.Input|umbra.args.levels # Above 1 lifts the middle tones, below 1 deepens them. From above 0 to 65504. Default: 1.
---@param named? umbra.args.levels
---@return umbra.Recipe
function Filters:levels(from, to, gamma, named) end

---@class umbra.args.lut: umbra.args.SamplingPass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field table? umbra.Input # A .cube file, as gpu:load or gpu:decode gives it.
---@field method? "tetrahedral"|"trilinear" # How a 3D table is read between its entries. Default: "tetrahedral".

---Maps colour through a 1D or 3D lookup table, and keeps alpha. Colours outside the table's domain
---take its nearest entry.
---@param src? umbra.Color|umbra.Input|umbra.args.lut # The image to change.
---@param table? umbra.Input|umbra.args.lut # A .cube file, as gpu:load or gpu:decode gives it.
---@param method? "tetrahedral"|"trilinear"|umbra.args.lut # How a 3D table is read between its entries. Default: "tetrahedral".
---@param named? umbra.args.lut
---@return umbra.Recipe
function Generators:lut(src, table, method, named) end

---Maps colour through a 1D or 3D lookup table, and keeps alpha. Colours outside the table's domain
---take its nearest entry.
---@param table? umbra.Input|umbra.args.lut # A .cube file, as gpu:load or gpu:decode gives it.
---@param method? "tetrahedral"|"trilinear"|umbra.args.lut # How a 3D table is read between its entries. Default: "tetrahedral".
---@param named? umbra.args.lut
---@return umbra.Recipe
function Filters:lut(table, method, named) end

---@class umbra.args.opacity: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field amount? number|umbra.Input # 0 hides it, 1 changes nothing. From 0 to 1.

---Multiplies alpha. With a field as the amount, it masks.
---@param src? umbra.Color|umbra.Input|umbra.args.opacity # The image to change.
---@param amount? number|umbra.Input|umbra.args.opacity # 0 hides it, 1 changes nothing. From 0 to 1.
---@param named? umbra.args.opacity
---@return umbra.Recipe
function Generators:opacity(src, amount, named) end

---Multiplies alpha. With a field as the amount, it masks.
---@param amount? number|umbra.Input|umbra.args.opacity # 0 hides it, 1 changes nothing. From 0 to 1.
---@param named? umbra.args.opacity
---@return umbra.Recipe
function Filters:opacity(amount, named) end

---@class umbra.args.posterize: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field levels? integer # How many there are. From 2 to 65536. Default: 4.

---Rounds each channel to the nearest of a few evenly spaced levels from 0 to 1.
---@param src? umbra.Color|umbra.Input|umbra.args.posterize # The image to change.
---@param levels? integer|umbra.args.posterize # How many there are. From 2 to 65536. Default: 4.
---@param named? umbra.args.posterize
---@return umbra.Recipe
function Generators:posterize(src, levels, named) end

---Rounds each channel to the nearest of a few evenly spaced levels from 0 to 1.
---@param levels? integer|umbra.args.posterize # How many there are. From 2 to 65536. Default: 4.
---@param named? umbra.args.posterize
---@return umbra.Recipe
function Filters:posterize(levels, named) end

---@class umbra.args.premultiply: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # An image with straight alpha.

---Multiplies colour by alpha, for a program that wants it so. Zero alpha gives zero.
---@param src? umbra.Color|umbra.Input|umbra.args.premultiply # An image with straight alpha.
---@param named? umbra.args.premultiply
---@return umbra.Recipe
function Generators:premultiply(src, named) end

---Multiplies colour by alpha, for a program that wants it so. Zero alpha gives zero.
---@param named? umbra.args.premultiply
---@return umbra.Recipe
function Filters:premultiply(named) end

---@class umbra.args.ramp: umbra.args.Pass
---@field src? number|umbra.Input # The field. Of a photo, take its `channel "luma"` first.
---@field stops? any # As {{position, color}, ...}, in any order. Two at one position make a hard edge.

---Colours a field, fading between stops. Past the outer stops it keeps their colours.
---@param src? number|umbra.Input|umbra.args.ramp # The field. Of a photo, take its `channel "luma"` first.
---@param stops? any|umbra.args.ramp # As {{position, color}, ...}, in any order. Two at one position make a hard edge.
---@param named? umbra.args.ramp
---@return umbra.Recipe
function Generators:ramp(src, stops, named) end

---Colours a field, fading between stops. Past the outer stops it keeps their colours.
---@param stops? any|umbra.args.ramp # As {{position, color}, ...}, in any order. Two at one position make a hard edge.
---@param named? umbra.args.ramp
---@return umbra.Recipe
function Filters:ramp(stops, named) end

---@class umbra.args.recolor: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field pairs? any # As {{"red", "blue"}, ...}.
---@field tolerance? number|umbra.Input # How far each channel may be from `from`, beyond half of an 8-bit level. From 0 to 65504. Default: 0.

---Swaps whole colours, as for a sprite's palette. Each pixel takes the nearest pair that matches,
---and changes only once. An opaque `from` matches its colour at any alpha, which the pixel keeps.
---Any other must match alpha too, and replaces it.
---@param src? umbra.Color|umbra.Input|umbra.args.recolor # The image to change.
---@param pairs? any|umbra.args.recolor # As {{"red", "blue"}, ...}.
---@param tolerance? number|umbra.Input|umbra.args.recolor # How far each channel may be from `from`, beyond half of an 8-bit level. From 0 to 65504. Default: 0.
---@param named? umbra.args.recolor
---@return umbra.Recipe
function Generators:recolor(src, pairs, tolerance, named) end

---Swaps whole colours, as for a sprite's palette. Each pixel takes the nearest pair that matches,
---and changes only once. An opaque `from` matches its colour at any alpha, which the pixel keeps.
---Any other must match alpha too, and replaces it.
---@param pairs? any|umbra.args.recolor # As {{"red", "blue"}, ...}.
---@param tolerance? number|umbra.Input|umbra.args.recolor # How far each channel may be from `from`, beyond half of an 8-bit level. From 0 to 65504. Default: 0.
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
---@field level? number|umbra.Input # Where the step is. Default: 0.5.
---@field softness? number|umbra.Input # The width of a straight slope, centred on the level. From 0 to 65504. Default: 0.

---Sets each channel to 1 where it is at or above a level, and to 0 elsewhere.
---@param src? umbra.Color|umbra.Input|umbra.args.threshold # The image to change. For black and white, take its `channel "luma"` first.
---@param level? number|umbra.Input|umbra.args.threshold # Where the step is. Default: 0.5.
---@param softness? number|umbra.Input|umbra.args.threshold # The width of a straight slope, centred on the level. From 0 to 65504. Default: 0.
---@param named? umbra.args.threshold
---@return umbra.Recipe
function Generators:threshold(src, level, softness, named) end

---Sets each channel to 1 where it is at or above a level, and to 0 elsewhere.
---@param level? number|umbra.Input|umbra.args.threshold # Where the step is. Default: 0.5.
---@param softness? number|umbra.Input|umbra.args.threshold # The width of a straight slope, centred on the level. From 0 to 65504. Default: 0.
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
---@field src? umbra.Color|umbra.Input # The colours.

---From RGB to (hue, saturation, value). Hue is in degrees from 0 to 360, and 0 for a grey.
---@param src? umbra.Color|umbra.Input|umbra.args.to_hsv # The colours.
---@param named? umbra.args.to_hsv
---@return umbra.Recipe
function Generators:to_hsv(src, named) end

---From RGB to (hue, saturation, value). Hue is in degrees from 0 to 360, and 0 for a grey.
---@param named? umbra.args.to_hsv
---@return umbra.Recipe
function Filters:to_hsv(named) end

---@class umbra.args.to_lab: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # An sRGB image.

---From sRGB to CIE L*a*b* under D65. L runs from 0 to 100, and a and b are 0 for a grey.
---@param src? umbra.Color|umbra.Input|umbra.args.to_lab # An sRGB image.
---@param named? umbra.args.to_lab
---@return umbra.Recipe
function Generators:to_lab(src, named) end

---From sRGB to CIE L*a*b* under D65. L runs from 0 to 100, and a and b are 0 for a grey.
---@param named? umbra.args.to_lab
---@return umbra.Recipe
function Filters:to_lab(named) end

---@class umbra.args.to_linear: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # An sRGB image.

---From sRGB to linear light, by the piecewise curve. It does not clamp.
---@param src? umbra.Color|umbra.Input|umbra.args.to_linear # An sRGB image.
---@param named? umbra.args.to_linear
---@return umbra.Recipe
function Generators:to_linear(src, named) end

---From sRGB to linear light, by the piecewise curve. It does not clamp.
---@param named? umbra.args.to_linear
---@return umbra.Recipe
function Filters:to_linear(named) end

---@class umbra.args.to_oklab: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # An sRGB image.

---From sRGB to Oklab, in which colours mix and change evenly to the eye. L runs from 0 to 1.
---@param src? umbra.Color|umbra.Input|umbra.args.to_oklab # An sRGB image.
---@param named? umbra.args.to_oklab
---@return umbra.Recipe
function Generators:to_oklab(src, named) end

---From sRGB to Oklab, in which colours mix and change evenly to the eye. L runs from 0 to 1.
---@param named? umbra.args.to_oklab
---@return umbra.Recipe
function Filters:to_oklab(named) end

---@class umbra.args.to_srgb: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # A linear image.

---From linear light to sRGB, by the piecewise curve. It does not clamp.
---@param src? umbra.Color|umbra.Input|umbra.args.to_srgb # A linear image.
---@param named? umbra.args.to_srgb
---@return umbra.Recipe
function Generators:to_srgb(src, named) end

---From linear light to sRGB, by the piecewise curve. It does not clamp.
---@param named? umbra.args.to_srgb
---@return umbra.Recipe
function Filters:to_srgb(named) end

---@class umbra.args.to_ycbcr: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The colours, gamma-encoded as a file or a video holds them.
---@field matrix? "601"|"709"|"2020"|integer # The ITU-R standard: 601 for JPEG and SD video, 709 for HD, 2020 for UHD. Default: 709.
---@field range? "full"|"limited" # Limited is video's: 16 to 235 for luma, and 16 to 240 for chroma. Default: "full".
---@field bits? integer # Of the codes. A value is its code over 2 ^ bits - 1. From 8 to 16. Default: 8.

---From RGB to luma and chroma, as (Y, Cb, Cr). Grey has a chroma of 128 / 255. It does not clamp.
---@param src? umbra.Color|umbra.Input|umbra.args.to_ycbcr # The colours, gamma-encoded as a file or a video holds them.
---@param matrix? "601"|"709"|"2020"|integer|umbra.args.to_ycbcr # The ITU-R standard: 601 for JPEG and SD video, 709 for HD, 2020 for UHD. Default: 709.
---@param range? "full"|"limited"|umbra.args.to_ycbcr # Limited is video's: 16 to 235 for luma, and 16 to 240 for chroma. Default: "full".
---@param bits? integer|umbra.args.to_ycbcr # Of the codes. A value is its code over 2 ^ bits - 1. From 8 to 16. Default: 8.
---@param named? umbra.args.to_ycbcr
---@return umbra.Recipe
function Generators:to_ycbcr(src, matrix, range, bits, named) end

---From RGB to luma and chroma, as (Y, Cb, Cr). Grey has a chroma of 128 / 255. It does not clamp.
---@param matrix? "601"|"709"|"2020"|integer|umbra.args.to_ycbcr # The ITU-R standard: 601 for JPEG and SD video, 709 for HD, 2020 for UHD. Default: 709.
---@param range? "full"|"limited"|umbra.args.to_ycbcr # Limited is video's: 16 to 235 for luma, and 16 to 240 for chroma. Default: "full".
---@param bits? integer|umbra.args.to_ycbcr # Of the codes. A value is its code over 2 ^ bits - 1. From 8 to 16. Default: 8.
---@param named? umbra.args.to_ycbcr
---@return umbra.Recipe
function Filters:to_ycbcr(matrix, range, bits, named) end

---@class umbra.args.tonemap: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # A linear image, such as an .hdr file.
---@field curve? "aces"|"reinhard" # Narkowicz's fit of the ACES film curve, or c / (1 + c). Default: "aces".

---Squeezes linear light of any brightness into 0..1, channel by channel. The result is linear too:
---saving encodes it, or `to_srgb` does.
---@param src? umbra.Color|umbra.Input|umbra.args.tonemap # A linear image, such as an .hdr file.
---@param curve? "aces"|"reinhard"|umbra.args.tonemap # Narkowicz's fit of the ACES film curve, or c / (1 + c). Default: "aces".
---@param named? umbra.args.tonemap
---@return umbra.Recipe
function Generators:tonemap(src, curve, named) end

---Squeezes linear light of any brightness into 0..1, channel by channel. The result is linear too:
---saving encodes it, or `to_srgb` does.
---@param curve? "aces"|"reinhard"|umbra.args.tonemap # Narkowicz's fit of the ACES film curve, or c / (1 + c). Default: "aces".
---@param named? umbra.args.tonemap
---@return umbra.Recipe
function Filters:tonemap(curve, named) end

---@class umbra.args.unpremultiply: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # An image with premultiplied alpha.

---Divides colour by alpha, which gives the straight alpha that kernels expect. Zero alpha gives
---zero.
---@param src? umbra.Color|umbra.Input|umbra.args.unpremultiply # An image with premultiplied alpha.
---@param named? umbra.args.unpremultiply
---@return umbra.Recipe
function Generators:unpremultiply(src, named) end

---Divides colour by alpha, which gives the straight alpha that kernels expect. Zero alpha gives
---zero.
---@param named? umbra.args.unpremultiply
---@return umbra.Recipe
function Filters:unpremultiply(named) end

---@class umbra.args.vignette: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to change.
---@field amount? number|umbra.Input # How much light the outside loses. From 0 to 1. Default: 0.5.
---@field inner? number|umbra.Input # Where it begins; the middle of each side is 0.5 from the centre. From 0 to 65504. Default: 0.3.
---@field outer? number|umbra.Input # Where it is complete. From 0 to 65504. Default: 0.9.

---Darkens towards the corners.
---@param src? umbra.Color|umbra.Input|umbra.args.vignette # The image to change.
---@param amount? number|umbra.Input|umbra.args.vignette # How much light the outside loses. From 0 to 1. Default: 0.5.
---@param inner? number|umbra.Input|umbra.args.vignette # Where it begins; the middle of each side is 0.5 from the centre. From 0 to 65504. Default: 0.3.
---@param outer? number|umbra.Input|umbra.args.vignette # Where it is complete. From 0 to 65504. Default: 0.9.
---@param named? umbra.args.vignette
---@return umbra.Recipe
function Generators:vignette(src, amount, inner, outer, named) end

---Darkens towards the corners.
---@param amount? number|umbra.Input|umbra.args.vignette # How much light the outside loses. From 0 to 1. Default: 0.5.
---@param inner? number|umbra.Input|umbra.args.vignette # Where it begins; the middle of each side is 0.5 from the centre. From 0 to 65504. Default: 0.3.
---@param outer? number|umbra.Input|umbra.args.vignette # Where it is complete. From 0 to 65504. Default: 0.9.
---@param named? umbra.args.vignette
---@return umbra.Recipe
function Filters:vignette(amount, inner, outer, named) end

---@class umbra.args.white_balance: umbra.args.Pass
---@field src? umbra.Color|umbra.Input # The image to correct.
---@field temperature? number|umbra.Input # Of the light, in kelvins. A lower one makes the result bluer. It is a lamp up to 4000, and daylight from 5000. From 2000 to 25000. Default: 6504.
---@field tint? number|umbra.Input # How green the light was. A higher one makes the result more magenta. From -150 to 150. Default: 0.
---@field neutral? umbra.Color|umbra.Input # A colour that becomes the grey of the same luminance, such as the image's `mean`. Default: "#ffffff".

---Corrects an sRGB image for the light that it was taken in, by Bradford's transform in linear
---light. Name the light, or a colour that should be grey.
---@param src? umbra.Color|umbra.Input|umbra.args.white_balance # The image to correct.
---@param temperature? number|umbra.Input|umbra.args.white_balance # Of the light, in kelvins. A lower one makes the result bluer. It is a lamp up to 4000, and daylight from 5000. From 2000 to 25000. Default: 6504.
---@param tint? number|umbra.Input|umbra.args.white_balance # How green the light was. A higher one makes the result more magenta. From -150 to 150. Default: 0.
---@param neutral? umbra.Color|umbra.Input|umbra.args.white_balance # A colour that becomes the grey of the same luminance, such as the image's `mean`. Default: "#ffffff".
---@param named? umbra.args.white_balance
---@return umbra.Recipe
function Generators:white_balance(src, temperature, tint, neutral, named) end

---Corrects an sRGB image for the light that it was taken in, by Bradford's transform in linear
---light. Name the light, or a colour that should be grey.
---@param temperature? number|umbra.Input|umbra.args.white_balance # Of the light, in kelvins. A lower one makes the result bluer. It is a lamp up to 4000, and daylight from 5000. From 2000 to 25000. Default: 6504.
---@param tint? number|umbra.Input|umbra.args.white_balance # How green the light was. A higher one makes the result more magenta. From -150 to 150. Default: 0.
---@param neutral? umbra.Color|umbra.Input|umbra.args.white_balance # A colour that becomes the grey of the same luminance, such as the image's `mean`. Default: "#ffffff".
---@param named? umbra.args.white_balance
---@return umbra.Recipe
function Filters:white_balance(temperature, tint, neutral, named) end
