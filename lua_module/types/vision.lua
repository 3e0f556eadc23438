---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.align: umbra.args.SamplingPass
---@field src? umbra.Input # The image to shift. It may be off by up to a third of its size.
---@field reference? umbra.Input # The view to line it up with, of the same size.

---Shifts an image to line up with another view of the same scene, by phase correlation. It finds
---the shift to about a tenth of a pixel, even if the exposures differ, but it does not rotate or
---scale. Pixels from outside `src` are transparent, unless you give an `edge` mode. Each layer of a
---stack is aligned separately.
---@param src? umbra.Input|umbra.args.align # The image to shift. It may be off by up to a third of its size.
---@param reference? umbra.Input|umbra.args.align # The view to line it up with, of the same size.
---@param named? umbra.args.align
---@return umbra.Recipe
function Generators:align(src, reference, named) end

---Shifts an image to line up with another view of the same scene, by phase correlation. It finds
---the shift to about a tenth of a pixel, even if the exposures differ, but it does not rotate or
---scale. Pixels from outside `src` are transparent, unless you give an `edge` mode. Each layer of a
---stack is aligned separately.
---@param reference? umbra.Input|umbra.args.align # The view to line it up with, of the same size.
---@param named? umbra.args.align
---@return umbra.Recipe
function Filters:align(reference, named) end

---@class umbra.args.binarize: umbra.args.SamplingPass
---@field src? umbra.Input # The image to threshold.
---@field method? "otsu"|"sauvola" # Otsu's method uses the single threshold that best splits the histogram. Sauvola's adapts to uneven light, as on a photographed page. Its threshold is mean * (1 + k * (2 * deviation - 1)), over a square window around each pixel. Default: "otsu".
---@field radius? integer # The radius of Sauvola's window, in pixels. The window should be wider than the strokes of the text. From 1 to 1000. Default: 15.
---@field k? number # Sauvola's factor. With a larger value, fewer pixels count as dark. From 0 to 1. Default: 0.2.

---Makes a black and white mask, with a threshold that is chosen automatically. The mask is 1 where
---the luma is light, and 0 where it is dark or transparent.
---@param src? umbra.Input|umbra.args.binarize # The image to threshold.
---@param method? "otsu"|"sauvola"|umbra.args.binarize # Otsu's method uses the single threshold that best splits the histogram. Sauvola's adapts to uneven light, as on a photographed page. Its threshold is mean * (1 + k * (2 * deviation - 1)), over a square window around each pixel. Default: "otsu".
---@param radius? integer|umbra.args.binarize # The radius of Sauvola's window, in pixels. The window should be wider than the strokes of the text. From 1 to 1000. Default: 15.
---@param k? number|umbra.args.binarize # Sauvola's factor. With a larger value, fewer pixels count as dark. From 0 to 1. Default: 0.2.
---@param named? umbra.args.binarize
---@return umbra.Recipe
function Generators:binarize(src, method, radius, k, named) end

---Makes a black and white mask, with a threshold that is chosen automatically. The mask is 1 where
---the luma is light, and 0 where it is dark or transparent.
---@param method? "otsu"|"sauvola"|umbra.args.binarize # Otsu's method uses the single threshold that best splits the histogram. Sauvola's adapts to uneven light, as on a photographed page. Its threshold is mean * (1 + k * (2 * deviation - 1)), over a square window around each pixel. Default: "otsu".
---@param radius? integer|umbra.args.binarize # The radius of Sauvola's window, in pixels. The window should be wider than the strokes of the text. From 1 to 1000. Default: 15.
---@param k? number|umbra.args.binarize # Sauvola's factor. With a larger value, fewer pixels count as dark. From 0 to 1. Default: 0.2.
---@param named? umbra.args.binarize
---@return umbra.Recipe
function Filters:binarize(method, radius, k, named) end

---@class umbra.args.corners: umbra.args.SamplingPass
---@field src? umbra.Input # The image to search.
---@field sigma? number # The standard deviation of the Gaussian, in pixels. From 0 to 1000. Default: 1.
---@field k? number # Harris's sensitivity factor. A larger value finds only sharper corners. From 0 to 0.25. Default: 0.04.

---The Harris corner response, as a field. It is det(M) - k trace(M)^2, where M is the structure
---tensor: the products of the luma's `sobel` gradients, blurred by a Gaussian. The response is
---positive at corners, negative along edges and 0 where the image is flat. Apply `peaks` to list
---the corners.
---@param src? umbra.Input|umbra.args.corners # The image to search.
---@param sigma? number|umbra.args.corners # The standard deviation of the Gaussian, in pixels. From 0 to 1000. Default: 1.
---@param k? number|umbra.args.corners # Harris's sensitivity factor. A larger value finds only sharper corners. From 0 to 0.25. Default: 0.04.
---@param named? umbra.args.corners
---@return umbra.Recipe
function Generators:corners(src, sigma, k, named) end

---The Harris corner response, as a field. It is det(M) - k trace(M)^2, where M is the structure
---tensor: the products of the luma's `sobel` gradients, blurred by a Gaussian. The response is
---positive at corners, negative along edges and 0 where the image is flat. Apply `peaks` to list
---the corners.
---@param sigma? number|umbra.args.corners # The standard deviation of the Gaussian, in pixels. From 0 to 1000. Default: 1.
---@param k? number|umbra.args.corners # Harris's sensitivity factor. A larger value finds only sharper corners. From 0 to 0.25. Default: 0.04.
---@param named? umbra.args.corners
---@return umbra.Recipe
function Filters:corners(sigma, k, named) end

---@class umbra.args.match: umbra.args.SamplingPass
---@field src? umbra.Input # The image to search.
---@field template? umbra.Input # The image to look for. Its pixels are weighted by their alpha, so a sprite is found on any background.

---Scores how well a template matches at each position, by normalised cross-correlation. This is
---OpenCV's `TM_CCOEFF_NORMED`: the score runs from -1 to 1, and ignores brightness and contrast.
---Pixel (x, y) of the result scores the template with its top left corner at (x, y), so the
---result's size is that of `src`, minus the template's, plus 1. The cost hardly depends on the
---template's size. Where `src` or the template is uniform, the score is 0.
---@param src? umbra.Input|umbra.args.match # The image to search.
---@param template? umbra.Input|umbra.args.match # The image to look for. Its pixels are weighted by their alpha, so a sprite is found on any background.
---@param named? umbra.args.match
---@return umbra.Recipe
function Generators:match(src, template, named) end

---Scores how well a template matches at each position, by normalised cross-correlation. This is
---OpenCV's `TM_CCOEFF_NORMED`: the score runs from -1 to 1, and ignores brightness and contrast.
---Pixel (x, y) of the result scores the template with its top left corner at (x, y), so the
---result's size is that of `src`, minus the template's, plus 1. The cost hardly depends on the
---template's size. Where `src` or the template is uniform, the score is 0.
---@param template? umbra.Input|umbra.args.match # The image to look for. Its pixels are weighted by their alpha, so a sprite is found on any background.
---@param named? umbra.args.match
---@return umbra.Recipe
function Filters:match(template, named) end

---@class umbra.args.peaks: umbra.args.SamplingPass
---@field field? umbra.Input # The image whose first channel is searched. Transparent pixels and NaN are ignored.
---@field count? integer # The maximum number of peaks to list. From 1 to 50000. Default: 1.
---@field spacing? integer # A peak must be higher than every other pixel within this many pixels of it, horizontally and vertically. From 1 to 1000. Default: 1.

---Lists the highest local maxima, in descending order. Each entry has a `value`, and `at`, which is
---its pixel as {x, y} counted from 0. A tie goes to the pixel that comes first in reading order.
---@param field? umbra.Input|umbra.args.peaks # The image whose first channel is searched. Transparent pixels and NaN are ignored.
---@param count? integer|umbra.args.peaks # The maximum number of peaks to list. From 1 to 50000. Default: 1.
---@param spacing? integer|umbra.args.peaks # A peak must be higher than every other pixel within this many pixels of it, horizontally and vertically. From 1 to 1000. Default: 1.
---@param named? umbra.args.peaks
---@return { at: integer[], value: number }[]
function Generators:peaks(field, count, spacing, named) end

---Lists the highest local maxima, in descending order. Each entry has a `value`, and `at`, which is
---its pixel as {x, y} counted from 0. A tie goes to the pixel that comes first in reading order.
---@param count? integer|umbra.args.peaks # The maximum number of peaks to list. From 1 to 50000. Default: 1.
---@param spacing? integer|umbra.args.peaks # A peak must be higher than every other pixel within this many pixels of it, horizontally and vertically. From 1 to 1000. Default: 1.
---@param named? umbra.args.peaks
---@return { at: integer[], value: number }[]
function Filters:peaks(count, spacing, named) end
