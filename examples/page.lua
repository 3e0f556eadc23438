-- Straightens a photographed page, and removes its shadows. The page must be brighter than the desk.
-- ./dev run examples/page.lua [OUT.png [PHOTO]]
local gpu = require "umbra".context()
local path = arg[1] or "page.png"

local function sample_photo()
  local lines = gpu:box({ 0, 0 }, { 400, 7 }):tile { 400, 22 }:intersect(gpu:box({ 210, 286 }, { 340, 470 }))
  local words = lines:cut((0.33 - gpu:value_noise { cell = { 7, 22 } }) * -30)
  local paper = words:fill("#30343c", "#f2ead8"):render { size = { 420, 594 } }
  local lying = paper:perspective { to = { { 250, 50 }, { 610, 90 }, { 690, 560 }, { 130, 520 } }, size = { 800, 600 } }
  return (gpu:solid "#4a3020":blend(lying) * gpu:gradient({ 100, 0 }, { 700, 600 }, 1, 0.55)):render()
end
local photo = arg[2] and gpu:load(arg[2]) or sample_photo()

-- The page is the largest bright region. A morphological closing of the grey picture first removes the ink.
local ink_width = math.max(photo.width, photo.height) / 80
local grey = photo:channel "luma":dilate(ink_width):erode(ink_width)
local bright = grey:greater(grey:mean()):render()
local regions, largest = bright:regions(), 1
for i, region in ipairs(regions) do
  largest = region.area > regions[largest].area and i or largest
end
local page = bright:label():equal(largest):render()

-- A corner is the pixel that lies farthest along a diagonal.
local corners = {}
for i, diagonal in ipairs { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } } do
  local along = page:select(gpu:xy():channel "r" * diagonal[1] + gpu:xy():channel "g" * diagonal[2], -1e9)
  local x, y = gpu:xy():opacity(along:equal(along:maximum())):mean():pixel(0, 0)
  corners[i] = { x - 2 * diagonal[1], y - 2 * diagonal[2] }
end

-- Dividing by the bare paper evens out the light.
local flat = photo:perspective(corners)
local clean = flat / flat:dilate(ink_width):blur(ink_width)
clean:levels { 0.25, 0.9 }:save(path)
print(("wrote %s, %d x %d"):format(path, flat.width, flat.height))
