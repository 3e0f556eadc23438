---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore

---@class umbra.Filters
local Filters = {}

---@class umbra.Generators
local Generators = {}

---@class umbra.args.bilateral: umbra.args.SamplingPass
---@field src? umbra.Input # The image to smooth.
---@field sigma? number|umbra.Input # The standard deviation of the spatial Gaussian, in pixels. It is cut off at 3 sigma, and the cost grows with the square of sigma. From 0 to 100. Default: 2.
---@field range? number|umbra.Input # The standard deviation of the Gaussian over colour difference, which is the root mean square of the channels' differences. From 0 to 65504. Default: 0.1.

---Blurs among similar colours only, so edges stay sharp. It keeps alpha.
---@param src? umbra.Input|umbra.args.bilateral # The image to smooth.
---@param sigma? number|umbra.Input|umbra.args.bilateral # The standard deviation of the spatial Gaussian, in pixels. It is cut off at 3 sigma, and the cost grows with the square of sigma. From 0 to 100. Default: 2.
---@param range? number|umbra.Input|umbra.args.bilateral # The standard deviation of the Gaussian over colour difference, which is the root mean square of the channels' differences. From 0 to 65504. Default: 0.1.
---@param named? umbra.args.bilateral
---@return umbra.Recipe
function Generators:bilateral(src, sigma, range, named) end

---Blurs among similar colours only, so edges stay sharp. It keeps alpha.
---@param sigma? number|umbra.Input|umbra.args.bilateral # The standard deviation of the spatial Gaussian, in pixels. It is cut off at 3 sigma, and the cost grows with the square of sigma. From 0 to 100. Default: 2.
---@param range? number|umbra.Input|umbra.args.bilateral # The standard deviation of the Gaussian over colour difference, which is the root mean square of the channels' differences. From 0 to 65504. Default: 0.1.
---@param named? umbra.args.bilateral
---@return umbra.Recipe
function Filters:bilateral(sigma, range, named) end

---@class umbra.args.bloom: umbra.args.SamplingPass
---@field src? umbra.Input # The image to change.
---@field amount? number|umbra.Input # How much of the glow to add. From 0 to 65504. Default: 1.
---@field sigma? number # How far the glow spreads, as for `blur`. 0 turns the glow off. From 0 to 1000. Default: 16.
---@field threshold? number|umbra.Input # A pixel glows by the amount that its largest channel exceeds this value. From 0 to 65504. Default: 0.7.

---Adds a blurred copy of the brightest parts. The glow shows over transparent pixels too.
---@param src? umbra.Input|umbra.args.bloom # The image to change.
---@param amount? number|umbra.Input|umbra.args.bloom # How much of the glow to add. From 0 to 65504. Default: 1.
---@param sigma? number|umbra.args.bloom # How far the glow spreads, as for `blur`. 0 turns the glow off. From 0 to 1000. Default: 16.
---@param threshold? number|umbra.Input|umbra.args.bloom # A pixel glows by the amount that its largest channel exceeds this value. From 0 to 65504. Default: 0.7.
---@param named? umbra.args.bloom
---@return umbra.Recipe
function Generators:bloom(src, amount, sigma, threshold, named) end

---Adds a blurred copy of the brightest parts. The glow shows over transparent pixels too.
---@param amount? number|umbra.Input|umbra.args.bloom # How much of the glow to add. From 0 to 65504. Default: 1.
---@param sigma? number|umbra.args.bloom # How far the glow spreads, as for `blur`. 0 turns the glow off. From 0 to 1000. Default: 16.
---@param threshold? number|umbra.Input|umbra.args.bloom # A pixel glows by the amount that its largest channel exceeds this value. From 0 to 65504. Default: 0.7.
---@param named? umbra.args.bloom
---@return umbra.Recipe
function Filters:bloom(amount, sigma, threshold, named) end

---@class umbra.args.blur: umbra.args.SamplingPass
---@field src? umbra.Input # The image to blur.
---@field sigma? umbra.Vector|umbra.Input # The standard deviation, in pixels: a number or {x, y}. 0 changes nothing. An image gives each pixel its own sigma, of at most 64, from its red channel. From 0 to 1000.

---A Gaussian blur, within 2/255 of the exact one. Its cost hardly depends on sigma.
---@param src? umbra.Input|umbra.args.blur # The image to blur.
---@param sigma? umbra.Vector|umbra.Input|umbra.args.blur # The standard deviation, in pixels: a number or {x, y}. 0 changes nothing. An image gives each pixel its own sigma, of at most 64, from its red channel. From 0 to 1000.
---@param named? umbra.args.blur
---@return umbra.Recipe
function Generators:blur(src, sigma, named) end

---A Gaussian blur, within 2/255 of the exact one. Its cost hardly depends on sigma.
---@param sigma? umbra.Vector|umbra.Input|umbra.args.blur # The standard deviation, in pixels: a number or {x, y}. 0 changes nothing. An image gives each pixel its own sigma, of at most 64, from its red channel. From 0 to 1000.
---@param named? umbra.args.blur
---@return umbra.Recipe
function Filters:blur(sigma, named) end

---@class umbra.args.box_blur: umbra.args.SamplingPass
---@field src? umbra.Input # The image to blur.
---@field radius? umbra.Vector # How many pixels the rectangle extends to each side: a number or {x, y}. A fractional part is the weight of the outermost pixels. From 0 to 1000. Default: 1.

---The mean of a rectangle around each pixel.
---@param src? umbra.Input|umbra.args.box_blur # The image to blur.
---@param radius? umbra.Vector|umbra.args.box_blur # How many pixels the rectangle extends to each side: a number or {x, y}. A fractional part is the weight of the outermost pixels. From 0 to 1000. Default: 1.
---@param named? umbra.args.box_blur
---@return umbra.Recipe
function Generators:box_blur(src, radius, named) end

---The mean of a rectangle around each pixel.
---@param radius? umbra.Vector|umbra.args.box_blur # How many pixels the rectangle extends to each side: a number or {x, y}. A fractional part is the weight of the outermost pixels. From 0 to 1000. Default: 1.
---@param named? umbra.args.box_blur
---@return umbra.Recipe
function Filters:box_blur(radius, named) end

---@class umbra.args.canny: umbra.args.SamplingPass
---@field src? umbra.Input # The image to search. Transparent pixels count as black.
---@field low? number # An edge continues for as long as it is stronger than this. From 0 to 65504. Default: 0.05.
---@field high? number # An edge must be stronger than this in at least one pixel. From 0 to 65504. Default: 0.15.
---@field sigma? number # The standard deviation of the blur that is applied first, in pixels. From 0 to 1000. Default: 1.

---Finds the edges of an image's luma, as a field that is 1 on lines one pixel wide. An edge of any
---length is kept if it is stronger than `high` somewhere. Strength is the magnitude that `sobel`
---gives, after the blur.
---@param src? umbra.Input|umbra.args.canny # The image to search. Transparent pixels count as black.
---@param low? number|umbra.args.canny # An edge continues for as long as it is stronger than this. From 0 to 65504. Default: 0.05.
---@param high? number|umbra.args.canny # An edge must be stronger than this in at least one pixel. From 0 to 65504. Default: 0.15.
---@param sigma? number|umbra.args.canny # The standard deviation of the blur that is applied first, in pixels. From 0 to 1000. Default: 1.
---@param named? umbra.args.canny
---@return umbra.Recipe
function Generators:canny(src, low, high, sigma, named) end

---Finds the edges of an image's luma, as a field that is 1 on lines one pixel wide. An edge of any
---length is kept if it is stronger than `high` somewhere. Strength is the magnitude that `sobel`
---gives, after the blur.
---@param low? number|umbra.args.canny # An edge continues for as long as it is stronger than this. From 0 to 65504. Default: 0.05.
---@param high? number|umbra.args.canny # An edge must be stronger than this in at least one pixel. From 0 to 65504. Default: 0.15.
---@param sigma? number|umbra.args.canny # The standard deviation of the blur that is applied first, in pixels. From 0 to 1000. Default: 1.
---@param named? umbra.args.canny
---@return umbra.Recipe
function Filters:canny(low, high, sigma, named) end

---@class umbra.args.convolve: umbra.args.SamplingPass
---@field src? umbra.Input # The image to filter.
---@field weights? any # A list of rows, or a square table as one flat list, with at most 601 numbers a side. It may also be an image of any size, whose weights are a field's values, or a colour's luma times its alpha. The weights are not flipped. Along a side of n weights, number floor(n / 2) + 1, counting from 1, lies on the pixel.
---@field normalize? boolean # Whether to divide the weights by their sum. An image of weights whose sum is 0 is used unchanged. Default: false.
---@field bias? number|umbra.Input # Added to the colour. Default: 0.

---A weighted sum of the pixels around each pixel. Alpha is filtered with the same weights, scaled
---to add up to 1. If the weights add up to 0, alpha is kept. A large table of weights, or an image
---of them, is applied with an FFT, so its size hardly changes the cost. In that case a NaN or
---infinite pixel stays as it is, and counts as 0 for its neighbours.
---@param src? umbra.Input|umbra.args.convolve # The image to filter.
---@param weights? any|umbra.args.convolve # A list of rows, or a square table as one flat list, with at most 601 numbers a side. It may also be an image of any size, whose weights are a field's values, or a colour's luma times its alpha. The weights are not flipped. Along a side of n weights, number floor(n / 2) + 1, counting from 1, lies on the pixel.
---@param normalize? boolean|umbra.args.convolve # Whether to divide the weights by their sum. An image of weights whose sum is 0 is used unchanged. Default: false.
---@param bias? number|umbra.Input|umbra.args.convolve # Added to the colour. Default: 0.
---@param named? umbra.args.convolve
---@return umbra.Recipe
function Generators:convolve(src, weights, normalize, bias, named) end

---A weighted sum of the pixels around each pixel. Alpha is filtered with the same weights, scaled
---to add up to 1. If the weights add up to 0, alpha is kept. A large table of weights, or an image
---of them, is applied with an FFT, so its size hardly changes the cost. In that case a NaN or
---infinite pixel stays as it is, and counts as 0 for its neighbours.
---@param weights? any|umbra.args.convolve # A list of rows, or a square table as one flat list, with at most 601 numbers a side. It may also be an image of any size, whose weights are a field's values, or a colour's luma times its alpha. The weights are not flipped. Along a side of n weights, number floor(n / 2) + 1, counting from 1, lies on the pixel.
---@param normalize? boolean|umbra.args.convolve # Whether to divide the weights by their sum. An image of weights whose sum is 0 is used unchanged. Default: false.
---@param bias? number|umbra.Input|umbra.args.convolve # Added to the colour. Default: 0.
---@param named? umbra.args.convolve
---@return umbra.Recipe
function Filters:convolve(weights, normalize, bias, named) end

---@class umbra.args.dilate: umbra.args.SamplingPass
---@field src? umbra.Input # The image to change. Its colours are compared after premultiplying by alpha.
---@field radius? number # The radius of the neighbourhood, in pixels, measured between pixel centres. From 0 to 1000. Default: 1.
---@field shape? "square"|"disc" # The shape of the neighbourhood. Default: "square".

---Each channel's largest value around each pixel, so bright and opaque parts grow.
---@param src? umbra.Input|umbra.args.dilate # The image to change. Its colours are compared after premultiplying by alpha.
---@param radius? number|umbra.args.dilate # The radius of the neighbourhood, in pixels, measured between pixel centres. From 0 to 1000. Default: 1.
---@param shape? "square"|"disc"|umbra.args.dilate # The shape of the neighbourhood. Default: "square".
---@param named? umbra.args.dilate
---@return umbra.Recipe
function Generators:dilate(src, radius, shape, named) end

---Each channel's largest value around each pixel, so bright and opaque parts grow.
---@param radius? number|umbra.args.dilate # The radius of the neighbourhood, in pixels, measured between pixel centres. From 0 to 1000. Default: 1.
---@param shape? "square"|"disc"|umbra.args.dilate # The shape of the neighbourhood. Default: "square".
---@param named? umbra.args.dilate
---@return umbra.Recipe
function Filters:dilate(radius, shape, named) end

---@class umbra.args.displace: umbra.args.SamplingPass
---@field src? umbra.Input # The image to read.
---@field offset? umbra.Vector|umbra.Input # In pixels. An image gives x in red and y in green. From -2e6 to 2e6.

---Reads an image at each pixel's position plus an offset.
---@param src? umbra.Input|umbra.args.displace # The image to read.
---@param offset? umbra.Vector|umbra.Input|umbra.args.displace # In pixels. An image gives x in red and y in green. From -2e6 to 2e6.
---@param named? umbra.args.displace
---@return umbra.Recipe
function Generators:displace(src, offset, named) end

---Reads an image at each pixel's position plus an offset.
---@param offset? umbra.Vector|umbra.Input|umbra.args.displace # In pixels. An image gives x in red and y in green. From -2e6 to 2e6.
---@param named? umbra.args.displace
---@return umbra.Recipe
function Filters:displace(offset, named) end

---@class umbra.args.erode: umbra.args.SamplingPass
---@field src? umbra.Input # The image to change. Its colours are compared after premultiplying by alpha.
---@field radius? number # The radius of the neighbourhood, in pixels, measured between pixel centres. From 0 to 1000. Default: 1.
---@field shape? "square"|"disc" # The shape of the neighbourhood. Default: "square".

---Each channel's smallest value around each pixel, so bright and opaque parts shrink.
---@param src? umbra.Input|umbra.args.erode # The image to change. Its colours are compared after premultiplying by alpha.
---@param radius? number|umbra.args.erode # The radius of the neighbourhood, in pixels, measured between pixel centres. From 0 to 1000. Default: 1.
---@param shape? "square"|"disc"|umbra.args.erode # The shape of the neighbourhood. Default: "square".
---@param named? umbra.args.erode
---@return umbra.Recipe
function Generators:erode(src, radius, shape, named) end

---Each channel's smallest value around each pixel, so bright and opaque parts shrink.
---@param radius? number|umbra.args.erode # The radius of the neighbourhood, in pixels, measured between pixel centres. From 0 to 1000. Default: 1.
---@param shape? "square"|"disc"|umbra.args.erode # The shape of the neighbourhood. Default: "square".
---@param named? umbra.args.erode
---@return umbra.Recipe
function Filters:erode(radius, shape, named) end

---@class umbra.args.fft: umbra.args.SamplingPass
---@field src? umbra.Input # A field, or complex numbers in the first two channels. For a photo, take `channel "luma"` first.

---The two-dimensional discrete Fourier transform, with the signs and scaling of NumPy's `fft2`. The
---result has two channels, the real and the imaginary part, and the zero frequency is its top left
---pixel. Any size works, and sides with only small prime factors are the fastest.
---@param src? umbra.Input|umbra.args.fft # A field, or complex numbers in the first two channels. For a photo, take `channel "luma"` first.
---@param named? umbra.args.fft
---@return umbra.Recipe
function Generators:fft(src, named) end

---The two-dimensional discrete Fourier transform, with the signs and scaling of NumPy's `fft2`. The
---result has two channels, the real and the imaginary part, and the zero frequency is its top left
---pixel. Any size works, and sides with only small prime factors are the fastest.
---@param named? umbra.args.fft
---@return umbra.Recipe
function Filters:fft(named) end

---@class umbra.args.fxaa: umbra.args.SamplingPass
---@field src? umbra.Input # The image to smooth.
---@field threshold? number|umbra.Input # The lowest contrast that counts as an edge, as a fraction of the brighter side's luma. From 0 to 1. Default: 0.125.
---@field subpixel? number|umbra.Input # How much specks and thin lines are softened too. From 0 to 1. Default: 0.5.

---Smooths the jagged edges of a picture that was drawn without antialiasing. It follows Lottes's
---FXAA. The input should hold display values, so apply it after `tonemap`.
---@param src? umbra.Input|umbra.args.fxaa # The image to smooth.
---@param threshold? number|umbra.Input|umbra.args.fxaa # The lowest contrast that counts as an edge, as a fraction of the brighter side's luma. From 0 to 1. Default: 0.125.
---@param subpixel? number|umbra.Input|umbra.args.fxaa # How much specks and thin lines are softened too. From 0 to 1. Default: 0.5.
---@param named? umbra.args.fxaa
---@return umbra.Recipe
function Generators:fxaa(src, threshold, subpixel, named) end

---Smooths the jagged edges of a picture that was drawn without antialiasing. It follows Lottes's
---FXAA. The input should hold display values, so apply it after `tonemap`.
---@param threshold? number|umbra.Input|umbra.args.fxaa # The lowest contrast that counts as an edge, as a fraction of the brighter side's luma. From 0 to 1. Default: 0.125.
---@param subpixel? number|umbra.Input|umbra.args.fxaa # How much specks and thin lines are softened too. From 0 to 1. Default: 0.5.
---@param named? umbra.args.fxaa
---@return umbra.Recipe
function Filters:fxaa(threshold, subpixel, named) end

---@class umbra.args.guided: umbra.args.SamplingPass
---@field src? umbra.Input # The image to smooth.
---@field guide? umbra.Input # A colour image or a field, of the same size as `src`. By default, `src` itself. Another image is followed even where it is transparent, so a cutout can guide its own mask.
---@field radius? number # The radius of the square window, in pixels. From 0 to 1000. Default: 8.
---@field epsilon? number # The regularisation, as a variance. Detail whose contrast is well below its square root is smoothed away. Below 1e-5, the time grows with the radius. From 1e-12 to 1e6. Default: 0.01.

---Smooths an image and keeps the edges of a guide image. This is the guided filter of He, Sun and
---Tang. Use it to smooth skin, or to make a rough mask follow hair. It keeps alpha.
---@param src? umbra.Input|umbra.args.guided # The image to smooth.
---@param guide? umbra.Input|umbra.args.guided # A colour image or a field, of the same size as `src`. By default, `src` itself. Another image is followed even where it is transparent, so a cutout can guide its own mask.
---@param radius? number|umbra.args.guided # The radius of the square window, in pixels. From 0 to 1000. Default: 8.
---@param epsilon? number|umbra.args.guided # The regularisation, as a variance. Detail whose contrast is well below its square root is smoothed away. Below 1e-5, the time grows with the radius. From 1e-12 to 1e6. Default: 0.01.
---@param named? umbra.args.guided
---@return umbra.Recipe
function Generators:guided(src, guide, radius, epsilon, named) end

---Smooths an image and keeps the edges of a guide image. This is the guided filter of He, Sun and
---Tang. Use it to smooth skin, or to make a rough mask follow hair. It keeps alpha.
---@param guide? umbra.Input|umbra.args.guided # A colour image or a field, of the same size as `src`. By default, `src` itself. Another image is followed even where it is transparent, so a cutout can guide its own mask.
---@param radius? number|umbra.args.guided # The radius of the square window, in pixels. From 0 to 1000. Default: 8.
---@param epsilon? number|umbra.args.guided # The regularisation, as a variance. Detail whose contrast is well below its square root is smoothed away. Below 1e-5, the time grows with the radius. From 1e-12 to 1e6. Default: 0.01.
---@param named? umbra.args.guided
---@return umbra.Recipe
function Filters:guided(guide, radius, epsilon, named) end

---@class umbra.args.inverse_fft: umbra.args.SamplingPass
---@field src? umbra.Input # A spectrum, with the real and the imaginary part in its first two channels.

---Undoes `fft`, as NumPy's `ifft2` does, so it divides by the number of pixels. The result has two
---channels, and its `channel "r"` is the real part.
---@param src? umbra.Input|umbra.args.inverse_fft # A spectrum, with the real and the imaginary part in its first two channels.
---@param named? umbra.args.inverse_fft
---@return umbra.Recipe
function Generators:inverse_fft(src, named) end

---Undoes `fft`, as NumPy's `ifft2` does, so it divides by the number of pixels. The result has two
---channels, and its `channel "r"` is the real part.
---@param named? umbra.args.inverse_fft
---@return umbra.Recipe
function Filters:inverse_fft(named) end

---@class umbra.args.median: umbra.args.SamplingPass
---@field src? umbra.Input # The image to change. Its colours are compared after premultiplying by alpha.
---@field radius? number|umbra.Input # How many pixels the square extends to each side. It is rounded down. From 0 to 20. Default: 1.

---Each channel's middle value in a square around each pixel. It removes specks and keeps edges.
---@param src? umbra.Input|umbra.args.median # The image to change. Its colours are compared after premultiplying by alpha.
---@param radius? number|umbra.Input|umbra.args.median # How many pixels the square extends to each side. It is rounded down. From 0 to 20. Default: 1.
---@param named? umbra.args.median
---@return umbra.Recipe
function Generators:median(src, radius, named) end

---Each channel's middle value in a square around each pixel. It removes specks and keeps edges.
---@param radius? number|umbra.Input|umbra.args.median # How many pixels the square extends to each side. It is rounded down. From 0 to 20. Default: 1.
---@param named? umbra.args.median
---@return umbra.Recipe
function Filters:median(radius, named) end

---@class umbra.args.motion_blur: umbra.args.SamplingPass
---@field src? umbra.Input # The image to blur.
---@field offset? umbra.Vector|umbra.Input # The whole movement, in pixels. The line is centred on the pixel. An image gives x in red and y in green. From -1000 to 1000.

---The mean along a line through each pixel, as when the camera moves.
---@param src? umbra.Input|umbra.args.motion_blur # The image to blur.
---@param offset? umbra.Vector|umbra.Input|umbra.args.motion_blur # The whole movement, in pixels. The line is centred on the pixel. An image gives x in red and y in green. From -1000 to 1000.
---@param named? umbra.args.motion_blur
---@return umbra.Recipe
function Generators:motion_blur(src, offset, named) end

---The mean along a line through each pixel, as when the camera moves.
---@param offset? umbra.Vector|umbra.Input|umbra.args.motion_blur # The whole movement, in pixels. The line is centred on the pixel. An image gives x in red and y in green. From -1000 to 1000.
---@param named? umbra.args.motion_blur
---@return umbra.Recipe
function Filters:motion_blur(offset, named) end

---@class umbra.args.normal_map: umbra.args.SamplingPass
---@field height? umbra.Input # A field, or an image whose luma times alpha is the height.
---@field strength? number|umbra.Input # How many pixels high a height of 1 is.
---@field green? "up"|"down" # Which way green points: up for OpenGL, down for DirectX. Default: "up".

---The normals of a height map, by central differences, stored as 0.5 + n / 2.
---@param height? umbra.Input|umbra.args.normal_map # A field, or an image whose luma times alpha is the height.
---@param strength? number|umbra.Input|umbra.args.normal_map # How many pixels high a height of 1 is.
---@param green? "up"|"down"|umbra.args.normal_map # Which way green points: up for OpenGL, down for DirectX. Default: "up".
---@param named? umbra.args.normal_map
---@return umbra.Recipe
function Generators:normal_map(height, strength, green, named) end

---The normals of a height map, by central differences, stored as 0.5 + n / 2.
---@param strength? number|umbra.Input|umbra.args.normal_map # How many pixels high a height of 1 is.
---@param green? "up"|"down"|umbra.args.normal_map # Which way green points: up for OpenGL, down for DirectX. Default: "up".
---@param named? umbra.args.normal_map
---@return umbra.Recipe
function Filters:normal_map(strength, green, named) end

---@class umbra.args.pixelate: umbra.args.SamplingPass
---@field src? umbra.Input # The image to change.
---@field cell? umbra.Vector # The size of a block in pixels: a number or {w, h}. From 1 to 1e9. Default: 8.

---Fills each block of pixels with its mean. Blocks start at the top left, so those at the right and
---bottom may be smaller.
---@param src? umbra.Input|umbra.args.pixelate # The image to change.
---@param cell? umbra.Vector|umbra.args.pixelate # The size of a block in pixels: a number or {w, h}. From 1 to 1e9. Default: 8.
---@param named? umbra.args.pixelate
---@return umbra.Recipe
function Generators:pixelate(src, cell, named) end

---Fills each block of pixels with its mean. Blocks start at the top left, so those at the right and
---bottom may be smaller.
---@param cell? umbra.Vector|umbra.args.pixelate # The size of a block in pixels: a number or {w, h}. From 1 to 1e9. Default: 8.
---@param named? umbra.args.pixelate
---@return umbra.Recipe
function Filters:pixelate(cell, named) end

---@class umbra.args.scan: umbra.args.SamplingPass
---@field src? umbra.Input # The image to scan.
---@field direction? "right"|"left"|"down"|"up" # The direction in which the scan advances. Default: "right".
---@field keep? number # The weight of the previous result. Default: 1.
---@field add? number # The weight of the current pixel. Default: 1.

---Applies the recurrence out[i] = keep * out[i - 1] + add * src[i] along each row or column. This
---gives running sums, and recursive filters whose cost does not depend on their length. The value
---before the first pixel is 0, or that pixel itself with `edge = "clamp"`. Alpha is averaged with
---the same weights, so an opaque picture stays opaque.
---@param src? umbra.Input|umbra.args.scan # The image to scan.
---@param direction? "right"|"left"|"down"|"up"|umbra.args.scan # The direction in which the scan advances. Default: "right".
---@param keep? number|umbra.args.scan # The weight of the previous result. Default: 1.
---@param add? number|umbra.args.scan # The weight of the current pixel. Default: 1.
---@param named? umbra.args.scan
---@return umbra.Recipe
function Generators:scan(src, direction, keep, add, named) end

---Applies the recurrence out[i] = keep * out[i - 1] + add * src[i] along each row or column. This
---gives running sums, and recursive filters whose cost does not depend on their length. The value
---before the first pixel is 0, or that pixel itself with `edge = "clamp"`. Alpha is averaged with
---the same weights, so an opaque picture stays opaque.
---@param direction? "right"|"left"|"down"|"up"|umbra.args.scan # The direction in which the scan advances. Default: "right".
---@param keep? number|umbra.args.scan # The weight of the previous result. Default: 1.
---@param add? number|umbra.args.scan # The weight of the current pixel. Default: 1.
---@param named? umbra.args.scan
---@return umbra.Recipe
function Filters:scan(direction, keep, add, named) end

---@class umbra.args.sharpen: umbra.args.SamplingPass
---@field src? umbra.Input # The image to change.
---@field amount? number|umbra.Input # How much detail to add. From 0 to 65504. Default: 1.
---@field sigma? number # The size of that detail, in pixels. From 0 to 1000. Default: 1.

---An unsharp mask: c + amount * (c - blur(c)). It keeps alpha.
---@param src? umbra.Input|umbra.args.sharpen # The image to change.
---@param amount? number|umbra.Input|umbra.args.sharpen # How much detail to add. From 0 to 65504. Default: 1.
---@param sigma? number|umbra.args.sharpen # The size of that detail, in pixels. From 0 to 1000. Default: 1.
---@param named? umbra.args.sharpen
---@return umbra.Recipe
function Generators:sharpen(src, amount, sigma, named) end

---An unsharp mask: c + amount * (c - blur(c)). It keeps alpha.
---@param amount? number|umbra.Input|umbra.args.sharpen # How much detail to add. From 0 to 65504. Default: 1.
---@param sigma? number|umbra.args.sharpen # The size of that detail, in pixels. From 0 to 1000. Default: 1.
---@param named? umbra.args.sharpen
---@return umbra.Recipe
function Filters:sharpen(amount, sigma, named) end

---@class umbra.args.sobel: umbra.args.SamplingPass
---@field src? umbra.Input # The image to search.
---@field output? "magnitude"|"x"|"y" # The gradient's magnitude, or its x (rightward) or y (downward) component. Default: "magnitude".

---Finds edges in each channel, scaled so that a step from 0 to 1 gives 1. It keeps alpha.
---@param src? umbra.Input|umbra.args.sobel # The image to search.
---@param output? "magnitude"|"x"|"y"|umbra.args.sobel # The gradient's magnitude, or its x (rightward) or y (downward) component. Default: "magnitude".
---@param named? umbra.args.sobel
---@return umbra.Recipe
function Generators:sobel(src, output, named) end

---Finds edges in each channel, scaled so that a step from 0 to 1 gives 1. It keeps alpha.
---@param output? "magnitude"|"x"|"y"|umbra.args.sobel # The gradient's magnitude, or its x (rightward) or y (downward) component. Default: "magnitude".
---@param named? umbra.args.sobel
---@return umbra.Recipe
function Filters:sobel(output, named) end
