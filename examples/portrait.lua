-- A portrait grade: even exposure, smoother skin, a gentle curve, and warmth.
-- ./dev run examples/portrait.lua PHOTO [OUT.png]
local umbra = require "umbra"
if not arg[1] then
  io.stderr:write "usage: portrait.lua PHOTO [OUT.png]\n"
  os.exit(2)
end
local gpu = umbra.context()
local photo, path = gpu:load(arg[1]), arg[2] or "portrait.png"
local unit = math.max(photo.width, photo.height) / 512

-- The brightest 1% of the pixels become white. That level is never read back from the GPU.
local exposed = photo / photo:channel "luma":percentile(0.99):max(0.25)

-- Skin of any tone has nearly the same chroma. The guided filter makes the mask stop at eyes and hair.
local from_skin = ((exposed:to_ycbcr(601) - { 0, 0.43, 0.59 }) * { 0, 1, 1 }):length()
local skin = from_skin:smoothstep(0.08, 0.03):guided(exposed, 4 * unit, 1e-3):clamp()
local smoothed = exposed:mix(exposed:guided { radius = 3 * unit, epsilon = 2e-3 }, 0.75 * skin)

smoothed:white_balance(7000)
  :curves({ { 0, 0.03 }, { 0.25, 0.22 }, { 0.7, 0.75 }, { 1, 0.98 } }, "luma")
  :sharpen { amount = 0.3, sigma = unit }
  :vignette { amount = 0.3 }
  :save(path)
print("wrote " .. path)
