---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.align: umbra.args.SamplingPass
---@field src? umbra.Input # The image to move, by up to a third of its size.
---@field reference? umbra.Input # The view to move it onto, of the same size.

---Moves an image onto another view of the same scene, by phase correlation. It finds the shift to
---about a tenth of a pixel, even if the exposures differ, but it does not turn or scale. What it
---uncovers is transparent, unless `edge` says otherwise. Each layer of a stack moves by itself.
---@param src? umbra.Input|umbra.args.align # The image to move, by up to a third of its size.
---@param reference? umbra.Input|umbra.args.align # The view to move it onto, of the same size.
---@param named? umbra.args.align
---@return umbra.Recipe
function Generators:align(src, reference, named) end

---Moves an image onto another view of the same scene, by phase correlation. It finds the shift to
---about a tenth of a pixel, even if the exposures differ, but it does not turn or scale. What it
---uncovers is transparent, unless `edge` says otherwise. Each layer of a stack moves by itself.
---@param reference? umbra.Input|umbra.args.align # The view to move it onto, of the same size.
---@param named? umbra.args.align
---@return umbra.Recipe
function Filters:align(reference, named) end

---@class umbra.args.binarize: umbra.args.SamplingPass
---@field src? umbra.Input # The image to divide.
---@field method? "otsu"|"sauvola" # Otsu's takes the one threshold that best divides the histogram. Sauvola's follows uneven light, as on a photographed page: mean * (1 + k * (2 * deviation - 1)) of a square around each pixel. Default: "otsu".
---@field radius? integer # Of Sauvola's square, in pixels. It should be wider than the strokes. From 1 to 1000. Default: 15.
---@field k? number # Sauvola's factor. With a larger one, less counts as dark. From 0 to 1. Default: 0.2.

---A mask that is 1 where the luma is light and 0 where it is dark or transparent, with a threshold
---that it finds itself.
---@param src? umbra.Input|umbra.args.binarize # The image to divide.
---@param method? "otsu"|"sauvola"|umbra.args.binarize # Otsu's takes the one threshold that best divides the histogram. Sauvola's follows uneven light, as on a photographed page: mean * (1 + k * (2 * deviation - 1)) of a square around each pixel. Default: "otsu".
---@param radius? integer|umbra.args.binarize # Of Sauvola's square, in pixels. It should be wider than the strokes. From 1 to 1000. Default: 15.
---@param k? number|umbra.args.binarize # Sauvola's factor. With a larger one, less counts as dark. From 0 to 1. Default: 0.2.
---@param named? umbra.args.binarize
---@return umbra.Recipe
function Generators:binarize(src, method, radius, k, named) end

---A mask that is 1 where the luma is light and 0 where it is dark or transparent, with a threshold
---that it finds itself.
---@param method? "otsu"|"sauvola"|umbra.args.binarize # Otsu's takes the one threshold that best divides the histogram. Sauvola's follows uneven light, as on a photographed page: mean * (1 + k * (2 * deviation - 1)) of a square around each pixel. Default: "otsu".
---@param radius? integer|umbra.args.binarize # Of Sauvola's square, in pixels. It should be wider than the strokes. From 1 to 1000. Default: 15.
---@param k? number|umbra.args.binarize # Sauvola's factor. With a larger one, less counts as dark. From 0 to 1. Default: 0.2.
---@param named? umbra.args.binarize
---@return umbra.Recipe
function Filters:binarize(method, radius, k, named) end

---@class umbra.args.corners: umbra.args.SamplingPass
---@field src? umbra.Input # The image to search.
---@field sigma? number # Of that Gaussian, in pixels. From 0 to 1000. Default: 1.
---@field k? number # A larger one finds only sharper corners. From 0 to 0.25. Default: 0.04.

---Harris's corner response, as a field: det(M) - k trace(M)^2, where M is a Gaussian mean of the
---products of the luma's gradients, as `sobel` gives them. It is positive at corners, negative
---along edges and 0 where the image is flat. `peaks` lists the corners.
---@param src? umbra.Input|umbra.args.corners # The image to search.
---@param sigma? number|umbra.args.corners # Of that Gaussian, in pixels. From 0 to 1000. Default: 1.
---@param k? number|umbra.args.corners # A larger one finds only sharper corners. From 0 to 0.25. Default: 0.04.
---@param named? umbra.args.corners
---@return umbra.Recipe
function Generators:corners(src, sigma, k, named) end

---Harris's corner response, as a field: det(M) - k trace(M)^2, where M is a Gaussian mean of the
---products of the luma's gradients, as `sobel` gives them. It is positive at corners, negative
---along edges and 0 where the image is flat. `peaks` lists the corners.
---@param sigma? number|umbra.args.corners # Of that Gaussian, in pixels. From 0 to 1000. Default: 1.
---@param k? number|umbra.args.corners # A larger one finds only sharper corners. From 0 to 0.25. Default: 0.04.
---@param named? umbra.args.corners
---@return umbra.Recipe
function Filters:corners(sigma, k, named) end

---@class umbra.args.match: umbra.args.SamplingPass
---@field src? umbra.Input # The image to search.
---@field template? umbra.Input # What to look for. Its pixels count as far as they are opaque, so a sprite is found on any background.

---How well a template fits at each place, by normalised cross-correlation, as OpenCV's
---`TM_CCOEFF_NORMED`. The score goes from -1 to 1 and ignores brightness and contrast. Pixel (x, y)
---of the field is for the template's top left corner at (x, y), so the field is smaller than `src`
---by one less than the template's size. The cost hardly depends on that size. Where `src` or the
---template is flat, the score is 0.
---@param src? umbra.Input|umbra.args.match # The image to search.
---@param template? umbra.Input|umbra.args.match # What to look for. Its pixels count as far as they are opaque, so a sprite is found on any background.
---@param named? umbra.args.match
---@return umbra.Recipe
function Generators:match(src, template, named) end

---How well a template fits at each place, by normalised cross-correlation, as OpenCV's
---`TM_CCOEFF_NORMED`. The score goes from -1 to 1 and ignores brightness and contrast. Pixel (x, y)
---of the field is for the template's top left corner at (x, y), so the field is smaller than `src`
---by one less than the template's size. The cost hardly depends on that size. Where `src` or the
---template is flat, the score is 0.
---@param template? umbra.Input|umbra.args.match # What to look for. Its pixels count as far as they are opaque, so a sprite is found on any background.
---@param named? umbra.args.match
---@return umbra.Recipe
function Filters:match(template, named) end

---@class umbra.args.peaks: umbra.args.SamplingPass
---@field field? umbra.Input # Its first channel is searched. Transparent pixels and NaN are left out.
---@field count? integer # The most that are listed. From 1 to 50000. Default: 1.
---@field spacing? integer # A peak is higher than every other pixel within this many, along both axes. From 1 to 1000. Default: 1.

---A list of the highest local maxima, the highest first. Each has `at`, its pixel as {x, y} from 0,
---and its `value`. Of equal values, the one that comes first in reading order counts as the higher.
---@param field? umbra.Input|umbra.args.peaks # Its first channel is searched. Transparent pixels and NaN are left out.
---@param count? integer|umbra.args.peaks # The most that are listed. From 1 to 50000. Default: 1.
---@param spacing? integer|umbra.args.peaks # A peak is higher than every other pixel within this many, along both axes. From 1 to 1000. Default: 1.
---@param named? umbra.args.peaks
---@return { at: integer[], value: number }[]
function Generators:peaks(field, count, spacing, named) end

---A list of the highest local maxima, the highest first. Each has `at`, its pixel as {x, y} from 0,
---and its `value`. Of equal values, the one that comes first in reading order counts as the higher.
---@param count? integer|umbra.args.peaks # The most that are listed. From 1 to 50000. Default: 1.
---@param spacing? integer|umbra.args.peaks # A peak is higher than every other pixel within this many, along both axes. From 1 to 1000. Default: 1.
---@param named? umbra.args.peaks
---@return { at: integer[], value: number }[]
function Filters:peaks(count, spacing, named) end
