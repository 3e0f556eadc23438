-- Calls of every kernel that filters or moves a picture, for the specs of what they all must do with alpha.
local WIDTH, HEIGHT = 32, 24
local SIZE = { WIDTH, HEIGHT }

local function ramp(gpu) return gpu:uv():channel("r"):render { size = SIZE } end

local function uneven_weights(side)
  local weights = {}
  for i = 1, side * side do
    weights[i] = 1 + i * i % 7
  end
  return { weights = weights, normalize = true }
end

local SHARPER = { { 0, -1, 0 }, { -1, 5, -1 }, { 0, -1, 0 } }

-- A kernel's name, and its arguments or a function that calls it. With `changes_flat`, a constant picture does not come
-- out as it went in. With `changes_total`, the kernel's effect on smoke depends on the smoke's straight colour. With
-- `reads_hidden`, it is meant to read the colour of transparent pixels.
local calls = {
  { "align", function(src) return src:align(src) end },
  { "around", { count = 3, size = SIZE }, changes_flat = true },
  { "bilateral", { sigma = 1.5 } },
  { "bloom", { sigma = 2 }, changes_flat = true, changes_total = true },
  { "blur", { sigma = 2 } },
  { "blur", { sigma = 20 } },
  { "blur", function(src, gpu) return src:blur(ramp(gpu) * 3) end },
  { "box_blur", { radius = 3 } },
  { "convolve", uneven_weights(3) },
  { "convolve", { weights = SHARPER } },
  { "convolve", { weights = { { -1, 0, 1 } } }, changes_flat = true, changes_total = true },
  { "convolve", function(src, gpu) return src:convolve { ramp(gpu):crop({ 9, 0 }, { 5, 5 }), normalize = true } end },
  { "crop", { from = { 3, 2 }, size = { 24, 20 } } },
  { "denoise", { patch = 1, search = 2, strength = 0.1 } },
  { "dilate", { radius = 2 } },
  { "dilate", { radius = 3, shape = "disc" } },
  { "displace", { offset = { 0.5, 0.25 } } },
  { "erode", { radius = 2 } },
  { "flatten", function(src, gpu) return gpu:stack({ src, src:flip() }):flatten() end },
  { "flip", {} },
  { "from_cube", function(src) return src:to_cube(8):from_cube() end },
  { "guided", {} },
  { "guided", { radius = 2, epsilon = 1e-6 } },
  { "guided", function(src, gpu) return src:guided(ramp(gpu), 3) end },
  { "guided", function(src) return src:guided(src:flip "vertical", 3) end, reads_hidden = true },
  { "inpaint", function(src, gpu) return src:inpaint(gpu:circle({ 16, 12 }, 4)) end },
  { "lens_blur", { radius = 3 } },
  { "lens_blur", function(src, gpu) return src:lens_blur(ramp(gpu) * 6) end },
  { "local_contrast", { detail = 1 }, changes_total = true },
  { "median", { radius = 2 } },
  { "merge_exposures", function(src, gpu) return gpu:stack({ src, src * 0.3 }):merge_exposures() end,
    changes_flat = true, changes_total = true },
  { "mips", function(src) return src:mips():level(3) end },
  { "mips", function(src) return src:mips({ filter = "cubic" }):level(1) end },
  { "mirror", function(src) return src:mirror { center = { WIDTH, 0 }, size = { 2 * WIDTH, HEIGHT } } end },
  { "montage", function(src, gpu) return gpu:montage { src, src } end },
  { "motion_blur", { offset = { 6, 3 } } },
  { "nine_slice", { border = 6, size = { 45, 31 } } },
  { "pad", { margin = 2, edge = "mirror" } },
  { "perspective", { to = { { 2, 1 }, { 30, 3 }, { 31, 22 }, { 1, 23 } }, edge = "clamp" } },
  { "pixelate", { cell = 4 } },
  { "place", { anchor = "center", scale = 1.6, angle = 10, size = SIZE } },
  { "prefilter", function(src) return src:to_cube(8):prefilter(3):level(1):face(4) end },
  { "resize", { scale = 0.6 } },
  { "resize", { scale = 1.7, filter = "cubic" } },
  { "resize", { cover = { 12, 12 } } },
  { "rotate", { angle = 10, edge = "clamp" } },
  { "scan", { keep = 0.85, add = 0.15, edge = "clamp" } },
  { "scatter", { count = 1, size = SIZE }, changes_flat = true },
  { "sharpen", {} },
  { "sharpen", { edge = "clear" } },
  { "slope_blur", function(src, gpu) return src:slope_blur(ramp(gpu), 4) end },
  { "sobel", {}, changes_flat = true, changes_total = true },
  { "tile", { cell = 20, size = SIZE } },
  { "transform", { scale = 0.3, edge = "wrap" } },
  { "undistort", function(src) return src:undistort(0.1, { edge = "clamp" }) end },
}

local function apply(call, src)
  return type(call[2]) == "function" and call[2](src, src.context) or src:apply(call[1], call[2])
end

-- The calls are meant for a picture of WIDTH x HEIGHT.
return { WIDTH = WIDTH, HEIGHT = HEIGHT, SHARPER = SHARPER, calls = calls, apply = apply }
