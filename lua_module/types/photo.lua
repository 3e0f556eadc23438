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

---Colour from the Bayer mosaic of a camera's sensor, by the linear filter of Malvar, He and Cutler.
---Beside a sharp edge the result may overshoot a little. It keeps alpha.
---@param src? umbra.Input|umbra.args.demosaic # The mosaic, in its first channel.
---@param pattern? "rggb"|"grbg"|"gbrg"|"bggr"|umbra.args.demosaic # The colours of the top left 2 x 2 pixels, in reading order. Default: "rggb".
---@param named? umbra.args.demosaic
---@return umbra.Recipe
function Generators:demosaic(src, pattern, named) end

---Colour from the Bayer mosaic of a camera's sensor, by the linear filter of Malvar, He and Cutler.
---Beside a sharp edge the result may overshoot a little. It keeps alpha.
---@param pattern? "rggb"|"grbg"|"gbrg"|"bggr"|umbra.args.demosaic # The colours of the top left 2 x 2 pixels, in reading order. Default: "rggb".
---@param named? umbra.args.demosaic
---@return umbra.Recipe
function Filters:demosaic(pattern, named) end

---@class umbra.args.denoise: umbra.args.SamplingPass
---@field src? umbra.Input # The image to clean.
---@field strength? number # About the noise's standard deviation. OpenCV's `h` is 255 times this. From 0 to 65504. Default: 0.05.
---@field patch? integer # The radius of the square patches, in pixels. From 0 to 7. Default: 3.
---@field search? integer # The radius of the square that is searched. The cost grows as its square. From 0 to 20. Default: 5.

---Removes noise and keeps edges and texture, by non-local means. Each pixel becomes a mean of those
---around it, with the weights exp(-d / strength^2), where d is the mean squared difference between
---the patches around the two. It keeps alpha.
---@param src? umbra.Input|umbra.args.denoise # The image to clean.
---@param strength? number|umbra.args.denoise # About the noise's standard deviation. OpenCV's `h` is 255 times this. From 0 to 65504. Default: 0.05.
---@param patch? integer|umbra.args.denoise # The radius of the square patches, in pixels. From 0 to 7. Default: 3.
---@param search? integer|umbra.args.denoise # The radius of the square that is searched. The cost grows as its square. From 0 to 20. Default: 5.
---@param named? umbra.args.denoise
---@return umbra.Recipe
function Generators:denoise(src, strength, patch, search, named) end

---Removes noise and keeps edges and texture, by non-local means. Each pixel becomes a mean of those
---around it, with the weights exp(-d / strength^2), where d is the mean squared difference between
---the patches around the two. It keeps alpha.
---@param strength? number|umbra.args.denoise # About the noise's standard deviation. OpenCV's `h` is 255 times this. From 0 to 65504. Default: 0.05.
---@param patch? integer|umbra.args.denoise # The radius of the square patches, in pixels. From 0 to 7. Default: 3.
---@param search? integer|umbra.args.denoise # The radius of the square that is searched. The cost grows as its square. From 0 to 20. Default: 5.
---@param named? umbra.args.denoise
---@return umbra.Recipe
function Filters:denoise(strength, patch, search, named) end

---@class umbra.args.inpaint: umbra.args.SamplingPass
---@field src? umbra.Input # The image to mend.
---@field mask? umbra.Input # A shape, or an image of the same size whose first channel times its alpha is 1 where to fill. Where that is between 0 and 1, the fill is mixed in by so much.

---Fills what a mask covers smoothly from its surroundings, and leaves every other pixel as it is.
---It removes dust, wires and objects in front of a plain background, but it invents no texture.
---@param src? umbra.Input|umbra.args.inpaint # The image to mend.
---@param mask? umbra.Input|umbra.args.inpaint # A shape, or an image of the same size whose first channel times its alpha is 1 where to fill. Where that is between 0 and 1, the fill is mixed in by so much.
---@param named? umbra.args.inpaint
---@return umbra.Recipe
function Generators:inpaint(src, mask, named) end

---Fills what a mask covers smoothly from its surroundings, and leaves every other pixel as it is.
---It removes dust, wires and objects in front of a plain background, but it invents no texture.
---@param mask? umbra.Input|umbra.args.inpaint # A shape, or an image of the same size whose first channel times its alpha is 1 where to fill. Where that is between 0 and 1, the fill is mixed in by so much.
---@param named? umbra.args.inpaint
---@return umbra.Recipe
function Filters:inpaint(mask, named) end

---@class umbra.args.lens_blur: umbra.args.SamplingPass
---@field src? umbra.Input # The image to blur.
---@field radius? number|umbra.Input # Of the disc, in pixels. An image gives each pixel its own, and its sign is ignored, so `depth - focus` will do. Two pixels then mix only if each lies within the other's disc, so a blurred background and a sharp subject do not bleed into each other. Such a disc has a soft rim once its radius is over 12. From 0 to 100.

---Blurs with a disc, as a lens that is out of focus does. Call `to_linear` first for the bright
---discs of real highlights.
---@param src? umbra.Input|umbra.args.lens_blur # The image to blur.
---@param radius? number|umbra.Input|umbra.args.lens_blur # Of the disc, in pixels. An image gives each pixel its own, and its sign is ignored, so `depth - focus` will do. Two pixels then mix only if each lies within the other's disc, so a blurred background and a sharp subject do not bleed into each other. Such a disc has a soft rim once its radius is over 12. From 0 to 100.
---@param named? umbra.args.lens_blur
---@return umbra.Recipe
function Generators:lens_blur(src, radius, named) end

---Blurs with a disc, as a lens that is out of focus does. Call `to_linear` first for the bright
---discs of real highlights.
---@param radius? number|umbra.Input|umbra.args.lens_blur # Of the disc, in pixels. An image gives each pixel its own, and its sign is ignored, so `depth - focus` will do. Two pixels then mix only if each lies within the other's disc, so a blurred background and a sharp subject do not bleed into each other. Such a disc has a soft rim once its radius is over 12. From 0 to 100.
---@param named? umbra.args.lens_blur
---@return umbra.Recipe
function Filters:lens_blur(radius, named) end

---@class umbra.args.local_contrast: umbra.args.SamplingPass
---@field src? umbra.Input # The image to change.
---@field detail? number # 1 doubles the contrast of texture, and -1 smooths it away. From -1 to 8. Default: 0.
---@field shadows? number # Above 0 it lightens the dark parts, and below 0 it darkens them. Their texture stays. From -1 to 1. Default: 0.
---@field highlights? number # The same for the light parts, so -1 brings back a bright sky. From -1 to 1. Default: 0.

---Changes fine detail, shadows and highlights with no halos at strong edges, by a local Laplacian
---filter. It works on luma from 0 to 1, keeps the colours' proportions, and keeps alpha. The
---defaults change nothing.
---@param src? umbra.Input|umbra.args.local_contrast # The image to change.
---@param detail? number|umbra.args.local_contrast # 1 doubles the contrast of texture, and -1 smooths it away. From -1 to 8. Default: 0.
---@param shadows? number|umbra.args.local_contrast # Above 0 it lightens the dark parts, and below 0 it darkens them. Their texture stays. From -1 to 1. Default: 0.
---@param highlights? number|umbra.args.local_contrast # The same for the light parts, so -1 brings back a bright sky. From -1 to 1. Default: 0.
---@param named? umbra.args.local_contrast
---@return umbra.Recipe
function Generators:local_contrast(src, detail, shadows, highlights, named) end

---Changes fine detail, shadows and highlights with no halos at strong edges, by a local Laplacian
---filter. It works on luma from 0 to 1, keeps the colours' proportions, and keeps alpha. The
---defaults change nothing.
---@param detail? number|umbra.args.local_contrast # 1 doubles the contrast of texture, and -1 smooths it away. From -1 to 8. Default: 0.
---@param shadows? number|umbra.args.local_contrast # Above 0 it lightens the dark parts, and below 0 it darkens them. Their texture stays. From -1 to 1. Default: 0.
---@param highlights? number|umbra.args.local_contrast # The same for the light parts, so -1 brings back a bright sky. From -1 to 1. Default: 0.
---@param named? umbra.args.local_contrast
---@return umbra.Recipe
function Filters:local_contrast(detail, shadows, highlights, named) end

---@class umbra.args.merge_exposures: umbra.args.SamplingPass
---@field stack? umbra.Input # The exposures, as layers with values from 0 to 1.
---@field contrast? number # How much local contrast counts, as the exponent of its weight. 0 ignores it. From 0 to 2. Default: 1.
---@field saturation? number # The same for saturated colour. From 0 to 2. Default: 1.
---@field exposure? number # The same for values near 0.5. From 0 to 2. Default: 1.

---One well-exposed picture from a bracket of exposures, by the exposure fusion of Mertens, Kautz
---and Van Reeth. It needs no exposure times and no tone mapping. Transparent pixels are left out,
---so a hand-held bracket can go through `align` first. The result may stray a little outside 0..1.
---@param stack? umbra.Input|umbra.args.merge_exposures # The exposures, as layers with values from 0 to 1.
---@param contrast? number|umbra.args.merge_exposures # How much local contrast counts, as the exponent of its weight. 0 ignores it. From 0 to 2. Default: 1.
---@param saturation? number|umbra.args.merge_exposures # The same for saturated colour. From 0 to 2. Default: 1.
---@param exposure? number|umbra.args.merge_exposures # The same for values near 0.5. From 0 to 2. Default: 1.
---@param named? umbra.args.merge_exposures
---@return umbra.Recipe
function Generators:merge_exposures(stack, contrast, saturation, exposure, named) end

---One well-exposed picture from a bracket of exposures, by the exposure fusion of Mertens, Kautz
---and Van Reeth. It needs no exposure times and no tone mapping. Transparent pixels are left out,
---so a hand-held bracket can go through `align` first. The result may stray a little outside 0..1.
---@param contrast? number|umbra.args.merge_exposures # How much local contrast counts, as the exponent of its weight. 0 ignores it. From 0 to 2. Default: 1.
---@param saturation? number|umbra.args.merge_exposures # The same for saturated colour. From 0 to 2. Default: 1.
---@param exposure? number|umbra.args.merge_exposures # The same for values near 0.5. From 0 to 2. Default: 1.
---@param named? umbra.args.merge_exposures
---@return umbra.Recipe
function Filters:merge_exposures(contrast, saturation, exposure, named) end

---@class umbra.args.undistort: umbra.args.SamplingPass
---@field src? umbra.Input # The image that the camera took.
---@field k? any # OpenCV's coefficients {k1, k2, p1, p2, k3, k4, k5, k6}, of which any at the end may be left out, or k1 alone. A negative k1 corrects barrel distortion.
---@field focal? umbra.Vector # The focal length in pixels: a number or {x, y}. Without it, half the diagonal. From 0.001 to 1e9.
---@field center? umbra.Vector # Where the optical axis meets the image. Without it, the centre. OpenCV has pixel centres at whole numbers, so add 0.5 to its cx and cy. From -1e9 to 1e9.

---Straightens what a lens has bent, by OpenCV's model of radial and tangential distortion. What it
---uncovers is transparent, unless `edge` says otherwise.
---@param src? umbra.Input|umbra.args.undistort # The image that the camera took.
---@param k? any|umbra.args.undistort # OpenCV's coefficients {k1, k2, p1, p2, k3, k4, k5, k6}, of which any at the end may be left out, or k1 alone. A negative k1 corrects barrel distortion.
---@param focal? umbra.Vector|umbra.args.undistort # The focal length in pixels: a number or {x, y}. Without it, half the diagonal. From 0.001 to 1e9.
---@param center? umbra.Vector|umbra.args.undistort # Where the optical axis meets the image. Without it, the centre. OpenCV has pixel centres at whole numbers, so add 0.5 to its cx and cy. From -1e9 to 1e9.
---@param named? umbra.args.undistort
---@return umbra.Recipe
function Generators:undistort(src, k, focal, center, named) end

---Straightens what a lens has bent, by OpenCV's model of radial and tangential distortion. What it
---uncovers is transparent, unless `edge` says otherwise.
---@param k? any|umbra.args.undistort # OpenCV's coefficients {k1, k2, p1, p2, k3, k4, k5, k6}, of which any at the end may be left out, or k1 alone. A negative k1 corrects barrel distortion.
---@param focal? umbra.Vector|umbra.args.undistort # The focal length in pixels: a number or {x, y}. Without it, half the diagonal. From 0.001 to 1e9.
---@param center? umbra.Vector|umbra.args.undistort # Where the optical axis meets the image. Without it, the centre. OpenCV has pixel centres at whole numbers, so add 0.5 to its cx and cy. From -1e9 to 1e9.
---@param named? umbra.args.undistort
---@return umbra.Recipe
function Filters:undistort(k, focal, center, named) end
