-- Counts and measures bright objects on an unevenly lit background, and marks each one.
-- ./dev run examples/count.lua [OUT.png [PHOTO]]
local gpu = require "umbra".context()
local path = arg[1] or "count.png"

local function sample_photo()
  local scene = gpu:gradient({ 0, 0 }, { 640, 400 }, 0.45, 0.05)
  for i = 0, 14 do
    local center = { 70 + i % 5 * 125 + i * 7 % 20, 70 + math.floor(i / 5) * 125 + i * 11 % 20 }
    scene = scene + gpu:circle(center, 16 + i * 5 % 21):fill("#706030", 0) * { 1, 1, 1 }
  end
  return scene:grain(0.03):render { size = { 640, 400 } }
end
local photo = arg[2] and gpu:load(arg[2]) or sample_photo()

-- A morphological opening with a window larger than any object leaves only the background.
local grey, reach = photo:channel "luma":blur(1), math.max(photo.width, photo.height) / 10
local lifted = grey - grey:erode(reach):dilate(reach)
local mask = lifted:greater(0.45 * lifted:percentile(0.97)):dilate(2):erode(2):render()

---@type umbra.Image|umbra.Recipe
local marks = photo
local count = 0
for _, region in ipairs(mask:regions()) do
  if region.area > 50 then
    local x, y, width, height = region.box[1], region.box[2], region.box[3], region.box[4]
    count = count + 1
    print(("%3d  at %6.1f, %6.1f  diameter %5.1f"):format(count, region.center[1], region.center[2],
      2 * math.sqrt(region.area / math.pi)))
    local frame = gpu:box({ x + width / 2, y + height / 2 }, { width + 6, height + 6 }):outline(2)
    marks = frame:union(gpu:circle(region.center, 3)):fill("springgreen", marks)
  end
end
marks:save(path)
print(("%d objects; wrote %s"):format(count, path))
