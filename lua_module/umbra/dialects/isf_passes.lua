-- Encodes an ISF shader's passes, and keeps its persistent targets.
local check = require "umbra.check"
local history = require "umbra.dialects.history"

local isf_passes = {}

local CLEAR = { 0, 0, 0, 0 }
local STRETCH = [[
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
uniform sampler2D src;
void main() { color = texture(src, uv); }
]]

---@class umbra.dialects.IsfPasses
---@field gpu umbra.Context
---@field name string
---@field header umbra.dialects.IsfHeader
---@field drawing umbra.dialects.Program
---@field kept umbra.dialects.History
---@field stretch umbra.Kernel?
local Passes = {}
Passes.__index = Passes

---@param gpu umbra.Context
---@param name string
---@param header umbra.dialects.IsfHeader
---@param drawing umbra.dialects.Program
---@return umbra.dialects.IsfPasses
function isf_passes.create(gpu, name, header, drawing)
  return setmetatable({ gpu = gpu, name = name, header = header, drawing = drawing, kept = history.create(gpu) },
    Passes)
end

---@param target umbra.dialects.IsfTarget
---@param numbers table<string, number>
---@return integer[]
function Passes:size_of(target, numbers)
  local size, most = {}, self.gpu.device.max_image_size
  for i, key in ipairs { "WIDTH", "HEIGHT" } do
    local formula = target[key:lower()]
    local side = formula and formula(numbers) or numbers[key]
    if side ~= side or side >= most + 1 then
      check.fail("%s: the %s of '%s' comes to %.12g, and the device's limit is %d",
        self.name, key, target.name, side, most)
    end
    size[i] = math.floor(math.max(side, 1))
  end
  return size
end

---@param cb umbra.CommandBuffer
---@param given table<string, any> the uniforms' values
---@param numbers table<string, number> the variables that a size formula may use
---@param pass { dst: umbra.Image?, size: integer[], edge: string?, filter: string? }
---@return umbra.Image
function Passes:encode(cb, given, numbers, pass)
  local sizes, images, passes = {}, {}, self.header.passes
  local function bind(target, image)
    images[target], given[target.name] = image, image and { image, edge = pass.edge, filter = pass.filter }
  end
  for _, target in ipairs(self.header.targets) do
    sizes[target] = self:size_of(target, numbers)
    local format = target.is_float and "rgba32f" or "rgba8"
    bind(target, target.is_persistent and self.kept:image(target.name, sizes[target], format) or nil)
  end
  for i, each in ipairs(passes) do
    local target = each.target
    given.PASSINDEX, given.umbra_rounds = i - 1, target ~= nil and not target.is_float
    if target then
      local dst = target.is_persistent and images[target] or nil
      bind(target, self.drawing.draw(cb, given, { dst = dst, size = sizes[target], clear = CLEAR }))
    elseif i == #passes then
      return self.drawing.draw(cb, given, { dst = pass.dst, size = pass.size, clear = CLEAR })
    end
  end
  self.stretch = self.stretch or self.gpu:kernel { fragment = { source = STRETCH, name = self.name } }
  return self.stretch:encode(cb, { src = images[passes[#passes].target], dst = pass.dst, size = pass.size })
end

function Passes:close()
  self.kept:close()
  if self.stretch then
    self.stretch:close()
  end
  self.drawing.close()
end

return isf_passes
