-- Composites: kernels that are written in Lua, and encode other kernels. This file is their class. composite_args.lua
-- checks their arguments, and expansion.lua runs them.
local check = require "umbra.check"
local class = require "umbra.class"
local composite_args = require "umbra.composite_args"
local expansion = require "umbra.expansion"
local native = require "umbra.native"
local recipe_maker = require "umbra.recipe_maker"

local composite = {}

composite.property_names = { "name", "doc", "example", "family", "kind", "returns", "results", "params", "fields",
  "files" }

local metatable = {}
composite.metatable = metatable

local number = check.rule("a number", function(value) return type(value) == "number" end)
local list = check.rule("a list", function(value)
  local count = 0
  for _ in next, type(value) == "table" and value or {} do
    count = count + 1
  end
  return type(value) == "table" and count == #value
end)
local param_rules = {
  name = check.text, type = check.text, default = check.any, min = number, max = number, doc = check.string,
  choices = list, required = check.boolean, takes_image = check.boolean, is_lookup = check.boolean,
  above_min = check.boolean, below_max = check.boolean, slider = list, step = number, role = check.text,
}
local rules = {
  name = check.text, doc = check.string, example = check.string, params = list, files = list,
  shape = check.callback, checks_by_encoding = check.boolean, encode = check.callback, reload = check.callback,
  close = check.callback,
}

---@param given string|table a name, or a table like those in a kernel's `.params`
---@return umbra.Param
local function read_param(given)
  local param = check.options("params", type(given) == "string" and { name = given } or given, param_rules)
  check.value("params", "name", param.name, check.text)
  param.type, param.doc = param.type or param.choices and "choice" or "any", param.doc or ""
  if param.required == nil then
    param.required = param.default == nil
  end
  param.takes_image, param.is_lookup = param.takes_image or param.type == "image", param.is_lookup or false
  return param
end

---@param gpu umbra.Context
---@param spec table
---@return umbra.CompositeInfo
local function read_spec(gpu, spec)
  local info, params = check.options("kernel", spec, rules), {}
  for i, given in ipairs(info.params or {}) do
    params[i] = read_param(given)
  end
  check.value("kernel", "encode", info.encode, check.callback)
  info.name, info.doc, info.example, info.family = info.name or "composite", info.doc or "", info.example or "", ""
  info.kind, info.returns, info.params, info.fields, info.files = "composite", "either", params, {}, info.files or {}
  info.results = {}
  return composite_args.declare(gpu, info)
end

---@param self any
---@return table
local function info_of(self)
  if getmetatable(self) ~= metatable then
    check.fail("expected a kernel, got %s (call methods with a colon, not a dot)", check.describe(self))
  end
  return rawget(self, "_info")
end

---@param self any
---@return umbra.CompositeInfo
local function open_info_of(self)
  local info = info_of(self)
  if rawget(self, "_closed") then
    check.fail "the kernel is closed"
  end
  return info
end

local methods = {}

---@param cb umbra.CommandBuffer
---@param args table?
---@return any written
function methods:encode(cb, args)
  local info = open_info_of(self)
  if recipe_maker.is_maker(cb) then
    return (args or {}).dst == nil and composite.chain(self, args or {}) or error(recipe_maker.HAS_SIDE_EFFECTS)
  elseif native.class_of(cb) ~= "command buffer" then
    check.fail("%s: expected a command buffer, got %s", info.name, check.describe(cb))
  elseif cb.context ~= info.gpu then
    check.fail("%s: the kernel and the command buffer belong to different contexts", info.name)
  end
  local checked = check.value(info.name, "arguments", args == nil and {} or args, check.table)
  return expansion.encode(function() return open_info_of(self) end, cb, checked --[[@as table]])
end

---@param self umbra.Kernel
---@param args table
---@return any recipe a recipe or a table of them; nil if the kernel produces no image
function composite.chain(self, args)
  return expansion.chain(function() return open_info_of(self) end, args)
end

---Calls the composite's own `reload` function, which may return a new description of the kernel.
---@param ... any
---@return umbra.Kernel
function methods:reload(...)
  local info = info_of(self)
  local spec = info.reload and info.reload(...)
  rawset(self, "_info", spec and read_spec(info.gpu, spec) or info)
  return self
end

function methods:close()
  local info = info_of(self)
  if not rawget(self, "_closed") and info.close then
    info.close()
  end
  rawset(self, "_closed", true)
end

---@param gpu umbra.Context
---@param spec table
---@return umbra.Kernel
function composite.create(gpu, spec)
  return setmetatable({ _info = read_spec(gpu, spec) }, metatable)
end

---@param value any
---@return boolean
function composite.is_kernel(value)
  return native.class_of(value) == "kernel" or getmetatable(value) == metatable
end

---@param kernel umbra.Kernel of any kind
---@return string
function composite.describe(kernel)
  local params = {}
  for i, param in ipairs(kernel.params) do
    params[i] = param.name
  end
  return ("%s kernel %s(%s)"):format(kernel.kind, kernel.name, table.concat(params, ", "))
end

local properties = {}
for _, key in ipairs(composite.property_names) do
  properties[key] = function(self) return info_of(self)[key] end
end

class.fill_metatable(metatable, "kernel", { methods = methods, properties = properties, describe = composite.describe })

return composite
