-- Removes a wire and some drones from a photo. One drone is marked by hand, and `match` finds the rest. It saves the
-- photo as it was too, as cluttered.png.
-- ./dev run examples/photo/remove.lua [FOLDER]
local gpu = require "umbra".context()
local scene = dofile(arg[0]:match "^(.-)remove%.lua$" .. "scene.lua")
local folder = arg[1] or "."

local WIRE = "M0 30Q330 150 640 70"
local drone = gpu:stroke("M-16-7h12M4-7h12M-10-7v5h20v-5M-6 8l2-6h8l2 6", 2):union(gpu:box({ 0, 0 }, { 12, 7 }, 2))
local clutter = gpu:stroke(WIRE, 2)
for _, at in ipairs { { 120, 110 }, { 300, 45 }, { 405, 135 }, { 560, 40 } } do
  clutter = clutter:union(drone:place { at = at })
end
local photo = clutter:fill("#20242c", scene(gpu):tonemap "reinhard":to_srgb()):render { format = "rgba8" }
photo:save(folder .. "/cluttered.png")

local WIDTH, HEIGHT = 40, 24
local marked = photo:crop({ 280, 33 }, { WIDTH, HEIGHT })
local mask, count = gpu:stroke(WIRE, 6), 0
for _, peak in ipairs(photo:match(marked):peaks(10, WIDTH / 2)) do
  if peak.value > 0.8 then
    mask = mask:union(gpu:box({ peak.at[1] + WIDTH / 2, peak.at[2] + HEIGHT / 2 }, { WIDTH, HEIGHT }, 4))
    count = count + 1
  end
end
photo:inpaint(mask):save(folder .. "/remove.png")
print(("removed %d drones; wrote cluttered.png and remove.png into %s"):format(count, folder))
