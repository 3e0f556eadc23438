---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.demosaic: umbra.args.SamplingPass
---@field src? umbra.Input # The mosaic, in its first channel.
---@field pattern? "rggb"|"grbg"|"gbrg"|"bggr" # The colours of the top left 2 x 2 pixels, in reading order. Default: "rggb".

---Reconstructs colour from the Bayer mosaic of a camera's sensor. It uses the linear filter of
---Malvar, He and Cutler, which may overshoot a little beside a sharp edge. It keeps alpha.
---@param src? umbra.Input|umbra.args.demosaic # The mosaic, in its first channel.
---@param pattern? "rggb"|"grbg"|"gbrg"|"bggr"|umbra.args.demosaic # The colours of the top left 2 x 2 pixels, in reading order. Default: "rggb".
---@param named? umbra.args.demosaic
---@return umbra.Recipe
function Generators:demosaic(src, pattern, named) end

---Reconstructs colour from the Bayer mosaic of a camera's sensor. It uses the linear filter of
---Malvar, He and Cutler, which may overshoot a little beside a sharp edge. It keeps alpha.
---@param pattern? "rggb"|"grbg"|"gbrg"|"bggr"|umbra.args.demosaic # The colours of the top left 2 x 2 pixels, in reading order. Default: "rggb".
---@param named? umbra.args.demosaic
---@return umbra.Recipe
function Filters:demosaic(pattern, named) end

---@class umbra.args.denoise: umbra.args.SamplingPass
---@field src? umbra.Input # The image to clean.
---@field strength? number # About the noise's standard deviation. OpenCV's `h` is 255 times this. From 0 to 65504. Default: 0.05.
---@field patch? integer # The radius of the square patches, in pixels. From 0 to 7. Default: 3.
---@field search? integer # The radius of the square that is searched, in pixels. The cost grows with the square of this radius. From 0 to 20. Default: 5.

---Removes noise and keeps edges and texture, by non-local means. Each pixel becomes a weighted mean
---of the pixels around it. A neighbour's weight is exp(-d / strength^2), where d is the mean
---squared difference between its patch and the pixel's own. It keeps alpha.
---@param src? umbra.Input|umbra.args.denoise # The image to clean.
---@param strength? number|umbra.args.denoise # About the noise's standard deviation. OpenCV's `h` is 255 times this. From 0 to 65504. Default: 0.05.
---@param patch? integer|umbra.args.denoise # The radius of the square patches, in pixels. From 0 to 7. Default: 3.
---@param search? integer|umbra.args.denoise # The radius of the square that is searched, in pixels. The cost grows with the square of this radius. From 0 to 20. Default: 5.
---@param named? umbra.args.denoise
---@return umbra.Recipe
function Generators:denoise(src, strength, patch, search, named) end

---Removes noise and keeps edges and texture, by non-local means. Each pixel becomes a weighted mean
---of the pixels around it. A neighbour's weight is exp(-d / strength^2), where d is the mean
---squared difference between its patch and the pixel's own. It keeps alpha.
---@param strength? number|umbra.args.denoise # About the noise's standard deviation. OpenCV's `h` is 255 times this. From 0 to 65504. Default: 0.05.
---@param patch? integer|umbra.args.denoise # The radius of the square patches, in pixels. From 0 to 7. Default: 3.
---@param search? integer|umbra.args.denoise # The radius of the square that is searched, in pixels. The cost grows with the square of this radius. From 0 to 20. Default: 5.
---@param named? umbra.args.denoise
---@return umbra.Recipe
function Filters:denoise(strength, patch, search, named) end

---@class umbra.args.inpaint: umbra.args.SamplingPass
---@field src? umbra.Input # The image to repair.
---@field mask? umbra.Input # The area to fill: a shape, or an image of the same size as `src`. An image's first channel times its alpha is the strength of the fill, from 0 for none to 1 for full replacement.

---Fills a masked area smoothly from its surroundings, and leaves every other pixel as it is. It
---removes dust, wires and objects in front of a plain background, but it does not synthesise
---texture.
---@param src? umbra.Input|umbra.args.inpaint # The image to repair.
---@param mask? umbra.Input|umbra.args.inpaint # The area to fill: a shape, or an image of the same size as `src`. An image's first channel times its alpha is the strength of the fill, from 0 for none to 1 for full replacement.
---@param named? umbra.args.inpaint
---@return umbra.Recipe
function Generators:inpaint(src, mask, named) end

---Fills a masked area smoothly from its surroundings, and leaves every other pixel as it is. It
---removes dust, wires and objects in front of a plain background, but it does not synthesise
---texture.
---@param mask? umbra.Input|umbra.args.inpaint # The area to fill: a shape, or an image of the same size as `src`. An image's first channel times its alpha is the strength of the fill, from 0 for none to 1 for full replacement.
---@param named? umbra.args.inpaint
---@return umbra.Recipe
function Filters:inpaint(mask, named) end

---@class umbra.args.lens_blur: umbra.args.SamplingPass
---@field src? umbra.Input # The image to blur.
---@field radius? number|umbra.Input # The disc's radius, in pixels. An image gives each pixel its own radius. Its sign is ignored, so you can pass `depth - focus`. Two pixels then mix only if each lies within the other's disc, so a blurred background and a sharp subject do not bleed into each other. With such an image, discs of a radius over 12 have a soft rim. From 0 to 100.

---Blurs with a disc, like a lens that is out of focus. Call `to_linear` first, so that highlights
---become bright discs as they do in a camera.
---@param src? umbra.Input|umbra.args.lens_blur # The image to blur.
---@param radius? number|umbra.Input|umbra.args.lens_blur # The disc's radius, in pixels. An image gives each pixel its own radius. Its sign is ignored, so you can pass `depth - focus`. Two pixels then mix only if each lies within the other's disc, so a blurred background and a sharp subject do not bleed into each other. With such an image, discs of a radius over 12 have a soft rim. From 0 to 100.
---@param named? umbra.args.lens_blur
---@return umbra.Recipe
function Generators:lens_blur(src, radius, named) end

---Blurs with a disc, like a lens that is out of focus. Call `to_linear` first, so that highlights
---become bright discs as they do in a camera.
---@param radius? number|umbra.Input|umbra.args.lens_blur # The disc's radius, in pixels. An image gives each pixel its own radius. Its sign is ignored, so you can pass `depth - focus`. Two pixels then mix only if each lies within the other's disc, so a blurred background and a sharp subject do not bleed into each other. With such an image, discs of a radius over 12 have a soft rim. From 0 to 100.
---@param named? umbra.args.lens_blur
---@return umbra.Recipe
function Filters:lens_blur(radius, named) end

---@class umbra.args.local_contrast: umbra.args.SamplingPass
---@field src? umbra.Input # The image to change.
---@field detail? number # 1 doubles the contrast of texture, and -1 smooths it away. From -1 to 8. Default: 0.
---@field shadows? number # A positive value lightens the dark areas, and a negative one darkens them. Their texture is kept. From -1 to 1. Default: 0.
---@field highlights? number # A positive value lightens the bright areas, and a negative one darkens them. -1 recovers a bright sky. From -1 to 1. Default: 0.

---Changes fine detail, shadows and highlights with no halos at strong edges, by a local Laplacian
---filter. It works on luma from 0 to 1, keeps the colours' proportions, and keeps alpha. The
---defaults change nothing.
---@param src? umbra.Input|umbra.args.local_contrast # The image to change.
---@param detail? number|umbra.args.local_contrast # 1 doubles the contrast of texture, and -1 smooths it away. From -1 to 8. Default: 0.
---@param shadows? number|umbra.args.local_contrast # A positive value lightens the dark areas, and a negative one darkens them. Their texture is kept. From -1 to 1. Default: 0.
---@param highlights? number|umbra.args.local_contrast # A positive value lightens the bright areas, and a negative one darkens them. -1 recovers a bright sky. From -1 to 1. Default: 0.
---@param named? umbra.args.local_contrast
---@return umbra.Recipe
function Generators:local_contrast(src, detail, shadows, highlights, named) end

---Changes fine detail, shadows and highlights with no halos at strong edges, by a local Laplacian
---filter. It works on luma from 0 to 1, keeps the colours' proportions, and keeps alpha. The
---defaults change nothing.
---@param detail? number|umbra.args.local_contrast # 1 doubles the contrast of texture, and -1 smooths it away. From -1 to 8. Default: 0.
---@param shadows? number|umbra.args.local_contrast # A positive value lightens the dark areas, and a negative one darkens them. Their texture is kept. From -1 to 1. Default: 0.
---@param highlights? number|umbra.args.local_contrast # A positive value lightens the bright areas, and a negative one darkens them. -1 recovers a bright sky. From -1 to 1. Default: 0.
---@param named? umbra.args.local_contrast
---@return umbra.Recipe
function Filters:local_contrast(detail, shadows, highlights, named) end

---@class umbra.args.merge_exposures: umbra.args.SamplingPass
---@field stack? umbra.Input # The exposures, as layers with values from 0 to 1.
---@field contrast? number # How strongly to favour pixels with local contrast. It is the exponent of that weight, so 0 ignores contrast. From 0 to 2. Default: 1.
---@field saturation? number # The exponent of the weight that favours saturated colours. From 0 to 2. Default: 1.
---@field exposure? number # The exponent of the weight that favours values near 0.5. From 0 to 2. Default: 1.

---Merges a bracket of exposures into one well-exposed picture. It uses the exposure fusion of
---Mertens, Kautz and Van Reeth, which needs no exposure times and no tone mapping. Transparent
---pixels are ignored, so a hand-held bracket can go through `align` first. The result may fall a
---little outside 0..1.
---@param stack? umbra.Input|umbra.args.merge_exposures # The exposures, as layers with values from 0 to 1.
---@param contrast? number|umbra.args.merge_exposures # How strongly to favour pixels with local contrast. It is the exponent of that weight, so 0 ignores contrast. From 0 to 2. Default: 1.
---@param saturation? number|umbra.args.merge_exposures # The exponent of the weight that favours saturated colours. From 0 to 2. Default: 1.
---@param exposure? number|umbra.args.merge_exposures # The exponent of the weight that favours values near 0.5. From 0 to 2. Default: 1.
---@param named? umbra.args.merge_exposures
---@return umbra.Recipe
function Generators:merge_exposures(stack, contrast, saturation, exposure, named) end

---Merges a bracket of exposures into one well-exposed picture. It uses the exposure fusion of
---Mertens, Kautz and Van Reeth, which needs no exposure times and no tone mapping. Transparent
---pixels are ignored, so a hand-held bracket can go through `align` first. The result may fall a
---little outside 0..1.
---@param contrast? number|umbra.args.merge_exposures # How strongly to favour pixels with local contrast. It is the exponent of that weight, so 0 ignores contrast. From 0 to 2. Default: 1.
---@param saturation? number|umbra.args.merge_exposures # The exponent of the weight that favours saturated colours. From 0 to 2. Default: 1.
---@param exposure? number|umbra.args.merge_exposures # The exponent of the weight that favours values near 0.5. From 0 to 2. Default: 1.
---@param named? umbra.args.merge_exposures
---@return umbra.Recipe
function Filters:merge_exposures(contrast, saturation, exposure, named) end

---@class umbra.args.undistort: umbra.args.SamplingPass
---@field src? umbra.Input # The image that the camera took.
---@field k? any # OpenCV's coefficients {k1, k2, p1, p2, k3, k4, k5, k6}. Trailing ones may be left out, and a single number is k1. A negative k1 corrects barrel distortion.
---@field focal? umbra.Vector # The focal length in pixels: a number or {x, y}. By default, half the image's diagonal. From 0.001 to 1e9.
---@field center? umbra.Vector # Where the optical axis meets the image. By default, the centre. OpenCV has pixel centres at whole numbers, so add 0.5 to its cx and cy. From -1e9 to 1e9.

---Corrects lens distortion, with OpenCV's radial and tangential model. Pixels from outside `src`
---are transparent, unless you give an `edge` mode.
---@param src? umbra.Input|umbra.args.undistort # The image that the camera took.
---@param k? any|umbra.args.undistort # OpenCV's coefficients {k1, k2, p1, p2, k3, k4, k5, k6}. Trailing ones may be left out, and a single number is k1. A negative k1 corrects barrel distortion.
---@param focal? umbra.Vector|umbra.args.undistort # The focal length in pixels: a number or {x, y}. By default, half the image's diagonal. From 0.001 to 1e9.
---@param center? umbra.Vector|umbra.args.undistort # Where the optical axis meets the image. By default, the centre. OpenCV has pixel centres at whole numbers, so add 0.5 to its cx and cy. From -1e9 to 1e9.
---@param named? umbra.args.undistort
---@return umbra.Recipe
function Generators:undistort(src, k, focal, center, named) end

---Corrects lens distortion, with OpenCV's radial and tangential model. Pixels from outside `src`
---are transparent, unless you give an `edge` mode.
---@param k? any|umbra.args.undistort # OpenCV's coefficients {k1, k2, p1, p2, k3, k4, k5, k6}. Trailing ones may be left out, and a single number is k1. A negative k1 corrects barrel distortion.
---@param focal? umbra.Vector|umbra.args.undistort # The focal length in pixels: a number or {x, y}. By default, half the image's diagonal. From 0.001 to 1e9.
---@param center? umbra.Vector|umbra.args.undistort # Where the optical axis meets the image. By default, the centre. OpenCV has pixel centres at whole numbers, so add 0.5 to its cx and cy. From -1e9 to 1e9.
---@param named? umbra.args.undistort
---@return umbra.Recipe
function Filters:undistort(k, focal, center, named) end
