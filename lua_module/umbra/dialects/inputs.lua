-- A shader's uniforms, and the kernel parameters that set them.
local check = require "umbra.check"
local source = require "umbra.dialects.source"
local values = require "umbra.dialects.values"

local inputs = {}

---@class umbra.dialects.Inputs
---@field params table[] the composite's parameters
---@field uniforms umbra.dialects.Uniform[]
---@field uniform_of table<string, string> the uniform that each parameter sets
---@field has table<string, true> the uniforms' names
---@field taken table<string, true> the parameters' names
local Inputs = {}
Inputs.__index = Inputs

---@param reserved string[] names that the dialect's own parameters will have
---@return umbra.dialects.Inputs
function inputs.create(reserved)
  local taken = { dst = true, size = true, edge = true, filter = true }
  for _, name in ipairs(reserved) do
    taken[name] = true
  end
  return setmetatable({ params = {}, uniforms = {}, uniform_of = {}, has = {}, taken = taken }, Inputs)
end

---Adds a uniform, and optionally the parameter that sets it. A parameter with no name is named after the uniform.
---@param uniform umbra.dialects.Uniform
---@param param table?
function Inputs:add(uniform, param)
  self.uniforms[#self.uniforms + 1], self.has[uniform.name] = uniform, true
  if not param then
    return
  elseif not param.name then
    param.name = uniform.name
    while self.taken[param.name] do
      param.name = param.name .. "_"
    end
  end
  param.type = values.is_sampler[uniform.type] and "image"
    or uniform.type .. (uniform.length and ("[%d]"):format(uniform.length) or "")
  param.doc = param.doc and source.plain(param.doc)
  param.required, uniform.shown = param.required or false, param.name
  self.params[#self.params + 1], self.uniform_of[param.name], self.taken[param.name] = param, uniform.name, true
end

---Adds the uniforms that the shader itself declares. Those with no default are zero.
---@param stage umbra.dialects.Stage
function Inputs:add_loose(stage)
  for _, loose in ipairs(stage.declared.uniform) do
    local name, default = loose.name, nil
    if loose.length and values.types[loose.type] then
      default = {}
    elseif values.types[loose.type] then
      default = values.parse(loose.type, loose.default or "0")
      if default == nil then
        source.fail(loose.from, loose.line, "the default of '%s' must be a %s, got '%s'", name, loose.type,
          loose.default:match "^%s*(.-)%s*$")
      end
    elseif not values.is_sampler[loose.type] or loose.length then
      source.fail(loose.from, loose.line,
        "uniform '%s' must be a scalar, vector, matrix, an array of those, or one sampler", name)
    end
    if not self.has[name] then
      self:add({ name = name, type = loose.type, length = loose.length }, { default = default, doc = loose.doc })
    end
  end
end

---@param texture any an image, or `{image, edge = ..., filter = ...}`
---@return umbra.Image?
function inputs.image_of(texture)
  local image = type(texture) == "table" and texture[1] or texture
  return check.picture.test(image) and image or nil
end

---Maps a call's arguments to uniform values. For `edge` and `filter`, a texture's own setting wins over the pass's, and
---that wins over the dialect's default.
---@param args table
---@param usual { edge: string?, filter: string? }
---@return table<string, any>
function Inputs:values(args, usual)
  local given = {}
  for _, param in ipairs(self.params) do
    local value = args[param.name]
    if param.type == "image" and value ~= nil then
      value = type(value) == "table" and value or { value }
      value.edge, value.filter = value.edge or args.edge or usual.edge, value.filter or args.filter or usual.filter
    end
    given[self.uniform_of[param.name]] = value
  end
  return given
end

return inputs
