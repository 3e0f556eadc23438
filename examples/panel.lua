-- A game's dialog. One skin of 48 x 48 pixels makes its frame and, recoloured, its buttons. Dashes mark a slot.
-- ./dev run examples/panel.lua [OUT.png]
local gpu = require "umbra".context()
local path = arg[1] or "panel.png"

local FACE, RIM = "#2c3454", "#e0b050"
local plate = gpu:box({ 24, 24 }, 46, 10)
local studs = gpu:circle({ 12, 12 }, 2.5):mirror { center = { 24, 24 } }:mirror { center = { 24, 24 }, angle = 90 }
local painted = plate:grow(-4):fill(FACE, plate:grow(-1.5):fill(RIM, plate:fill "#14101c"))
local skin = studs:fill(RIM, painted):render { size = { 48, 48 } }

---@param words string
---@param x number of the centre
---@param y number
---@param height number
---@return umbra.Recipe
local function label(words, x, y, height)
  return gpu:text(words, "sans-serif:bold", { at = { x, y }, anchor = "center", height = height })
end

local dialog = gpu:solid { color = "#10131f", size = { 640, 360 } }
dialog = dialog:blend(skin:nine_slice(18, { 560, 310 }):place { at = { 40, 25 } })
dialog = label("Forge a new blade", 320, 68, 26):fill("#ffe9b8", dialog)

-- Fitting a whole number of dashes around the slot avoids a short dash where the path closes.
local period = (2 * 412 + 2 * 102 + 2 * math.pi * 14) / 56
local slot = "M114 104h412a14 14 0 0114 14v102a14 14 0 01-14 14H114a14 14 0 01-14-14V118a14 14 0 0114-14z"
dialog = gpu:stroke(slot, 3, { cap = "butt", dash = { 0.6 * period, 0.4 * period } }):fill("#8fa0e0", dialog)
local arrow = gpu:stroke("M320 126v44M302 154l18 18 18-18", 7, "miter", "square")
dialog = arrow:union(label("Drop an ingot here", 320, 204, 17)):fill("#8fa0e0", dialog)

for i, button in ipairs { { "Cancel", "#7a2c34" }, { "Forge", "#24703f" } } do
  local left = 100 + 240 * (i - 1)
  local face = skin:recolor({ { FACE, button[2] } }, 0.1):nine_slice(18, { 200, 56 })
  dialog = dialog:blend(face:place { at = { left, 256 } })
  dialog = label(button[1], left + 100, 284, 20):fill("white", dialog)
end
dialog:save(path)
print("wrote " .. path)
