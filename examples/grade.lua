-- A film look for a photo: bloom in linear light, a lookup table, a vignette and grain.
-- ./dev run examples/grade.lua PHOTO [OUT.png [LOOK.cube]]
local umbra = require "umbra"
if not arg[1] then
  io.stderr:write "usage: grade.lua PHOTO [OUT.png [LOOK.cube]]\n"
  os.exit(2)
end
local gpu = umbra.context()
local photo, path = gpu:load(arg[1]), arg[2] or "grade.png"

-- Teal shadows and warm highlights. The table gives the new colour of each corner of the RGB cube.
local TEAL_AND_ORANGE = [[
LUT_3D_SIZE 2
0.00 0.05 0.08
1.00 0.16 0.00
0.10 0.82 0.36
1.00 0.88 0.10
0.00 0.32 0.72
0.82 0.22 0.62
0.00 0.88 0.90
1.00 0.95 0.85
]]
local look = arg[3] and gpu:load(arg[3]) or gpu:decode(TEAL_AND_ORANGE)

photo:to_linear()
  :bloom { amount = 0.7, sigma = math.max(photo.width, photo.height) / 60, threshold = 0.6 }
  :to_srgb()
  :contrast(1.12)
  :lut(look)
  :vignette { amount = 0.45, outer = 0.8 }
  :grain(0.02)
  :save(path)
print("wrote " .. path)
