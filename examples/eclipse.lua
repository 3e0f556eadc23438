-- An eclipse in five pictures, each of which adds one step to the previous one.
-- ./dev run examples/eclipse.lua [FOLDER]
local umbra = require "umbra"
local gpu = umbra.context()
local folder = arg[1] or "."

local SIZE = 512
local UNIT = SIZE / 2 -- in pixels, as the picture runs from -1 to 1, with y down

---@param x number
---@param y number
---@return umbra.Recipe distance in pixels to a circle of radius 0.5 around (x, y)
local function disc(x, y)
  return gpu:circle({ (x + 1) * UNIT, (y + 1) * UNIT }, 0.5 * UNIT)
end

-- A field has a number at every pixel, so it can be used as the factor. Here the factor is 1 - d.
local glow = gpu:solid { 1, 0.7, 0 }:brightness(disc(0, 0):divide(UNIT):invert())

local pictures = {
  gpu:solid { 0, 0.5, 0.5 },
  gpu:uv(),
  disc(0, 0):fill("#000000", gpu:uv()),
  disc(0, 0):fill("#000000", glow),
  disc(-0.1, 0.1):fill("#000000", glow),
}

for number, picture in ipairs(pictures) do
  local path = ("%s/eclipse-%d.png"):format(folder, number)
  picture:render { size = { SIZE, SIZE } }:save(path)
  print("wrote " .. path)
end
