-- A play button with an outline and a drop shadow, on transparency. It is sharp at any scale.
-- ./dev run examples/button.lua [OUT.png [SCALE]]
local umbra = require "umbra"
local gpu = umbra.context()
local path, scale = arg[1] or "button.png", assert(tonumber(arg[2] or 2), "SCALE must be a number")

---From the layout's points to pixels.
---@param x number
---@param y number
---@return number[]
local function at(x, y)
  return { x * scale, y * scale }
end

---@param drop number how far down to move it
---@return umbra.Recipe body, umbra.Recipe icon
local function shapes(drop)
  local triangle = gpu:polygon { at(93, 31 + drop), at(110, 41 + drop), at(93, 51 + drop) }
  return gpu:box(at(100, 42 + drop), at(160, 56), 16 * scale), triangle:grow(3 * scale)
end

local body, icon = shapes(0)
local _, icon_shadow = shapes(1.5)
local gloss = body:grow(-3 * scale):cut(shapes(1.5):grow(-3 * scale))

local button = shapes(7):grow(-6 * scale):glow("#0a143299", 22 * scale)
button = body:fill(gpu:gradient(at(0, 14), at(0, 70), "#4fb0ff", "#1c62e0"), button)
button = gloss:fill("#ffffff80", button)
button = body:outline(2 * scale):fill("#123c96", button)
button = icon_shadow:glow("#123c9699", 3 * scale, button)
button = icon:fill("#ffffff", button)

button:render { size = { math.ceil(200 * scale), math.ceil(96 * scale) } }:save(path)
print("wrote " .. path)
