-- Develops a sensor's mosaic into a photo. It saves the mosaic too, as mosaic.png.
-- ./dev run examples/photo/develop.lua [FOLDER]
local gpu = require "umbra".context()
local scene = dofile(arg[0]:match "^(.-)develop%.lua$" .. "scene.lua")
local folder = arg[1] or "."

-- The camera data that a raw file holds: 12-bit samples, their black level, the white balance and the lens.
local BLACK, WHITE, GAINS, BARREL = 256 / 65535, 4095 / 65535, { 2, 1, 1.6 }, -0.06

---Of each pixel, the channel that its filter in an RGGB mosaic lets through.
---@param color umbra.Recipe
---@return umbra.Recipe
local function filtered(color)
  local odd, green = gpu:xy():floor() % 2, color:channel "g"
  local column, row = odd:channel "r", odd:channel "g"
  return color:channel "r":mix(green, column):mix(green:mix(color:channel "b", column), row)
end

-- Simulate the camera. A blur and the inverse distortion model its lens.
local sensed = filtered(scene(gpu):blur(0.8):undistort { -BARREL, edge = "mirror" } / GAINS / 4)
local noise = (gpu:white_noise(1) - gpu:white_noise(2)) * (0.03 * sensed:sqrt() + 0.001)
local mosaic = (BLACK + (WHITE - BLACK) * (sensed + noise):min(1)):render { format = "r16" }
mosaic:save(folder .. "/mosaic.png")

-- Develop the photo. White balance before demosaicing leaves fewer coloured fringes, and clipping afterwards keeps the
-- sun white.
local balanced = (mosaic - BLACK) / (WHITE - BLACK) * filtered(gpu:solid(GAINS))
local linear = balanced:min(1):demosaic "rggb":max(0)
local photo = (linear:undistort(BARREL) * 5):tonemap "reinhard":to_srgb():denoise(0.018)
photo:local_contrast { detail = 0.8, shadows = 0.3, highlights = -0.5 }:saturation(1.4):sharpen()
  :save(folder .. "/develop.png", { depth = 8 })
print("wrote mosaic.png and develop.png into " .. folder)
