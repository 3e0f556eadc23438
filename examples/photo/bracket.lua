-- Merges a hand-held bracket of exposures into one picture. With no photos it shoots its own, and saves them side
-- by side as exposures.png.
-- ./dev run examples/photo/bracket.lua [FOLDER [PHOTO...]]
local gpu = require "umbra".context()
local folder = arg[1] or "."

local shots = {}
for i = 2, #arg do
  shots[i - 1] = gpu:load(arg[i])
end
if #shots == 0 then
  local light = dofile(arg[0]:match "^(.-)bracket%.lua$" .. "scene.lua")(gpu)
  for i, shake in ipairs { { 6.4, -3.7 }, { 0, 0 }, { -4.2, 5.5 } } do
    local view = light:transform { translate = shake, edge = "mirror" } * 6 ^ (i - 2)
    shots[i] = view:to_srgb():render { format = "rgba8" }
  end
  gpu:montage(shots, { columns = 3 }):save(folder .. "/exposures.png")
end

-- Where an aligned shot does not cover the frame it is transparent, so the other shots fill in there.
local middle = shots[math.ceil(#shots / 2)]
gpu:stack(shots):align(middle):merge_exposures():save(folder .. "/bracket.png")
print("wrote bracket.png into " .. folder)
