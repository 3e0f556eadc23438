-- Declares a composite's parameters to the core, which then checks its arguments as it checks those of a GLSL kernel.
local check = require "umbra.check"
local native = require "umbra.native"

local composite_args = {}

---@class umbra.CompositeInfo
---@field gpu umbra.Context
---@field name string
---@field params umbra.Param[]
---@field encode fun(cb: umbra.CommandBuffer, args: table): any
---@field shape? fun(args: table, usual: umbra.Shape): table?
---@field reload function?
---@field close function?
---@field checks_by_encoding boolean? the parameters' types are only documentation; a trial encode checks values
---@field checker umbra.Kernel a core kernel with the same parameters and no code, which checks arguments
---@field is_opaque table<string, boolean> the parameters whose values the core cannot check

---@class umbra.Shape
---@field width integer?
---@field height integer?
---@field format umbra.Format
---@field is_distance boolean?
---@field layers integer?

---The deepest nesting of tables in an argument. Images may be nested, as in `{ channel0 = { image, edge = "wrap" } }`.
local MAX_DEPTH = 8

local checked_types = { "^float$", "^u?int$", "^bool$", "^[iu]?vec[2-4]$", "^mat[2-4]$", "^image$", "^buffer$",
  "^list$" }

---@param info umbra.CompositeInfo
---@param param umbra.Param
---@return boolean
local function is_checked(info, param)
  if info.checks_by_encoding and not param.choices then
    return param.type == "image" or param.type == "float"
  end
  for _, pattern in ipairs(checked_types) do
    if param.type:find(pattern) then
      return true
    end
  end
  return param.choices ~= nil
end

---The core knows a choice only as a string.
---@param choice any
---@return string
local function name_of(choice)
  return type(choice) == "number" and ("%.14g"):format(choice) or tostring(choice)
end

---Gives each numeric parameter the slider, step and role that a GLSL kernel's would get, unless it has its own.
---@param gpu umbra.Context
---@param params umbra.Param[]
local function guess_controls(gpu, params)
  local numeric, declared = {}, {}
  for _, param in ipairs(params) do
    local kind = param.type == "any" and (param.min or param.max) and "float" or param.type
    if not param.choices and (kind == "float" or kind:find "^u?int$" or kind:find "^[iu]?vec[234]$") then
      local default = not check.picture.test(param.default) and param.default or nil
      numeric[#numeric + 1] = param
      declared[#numeric] = {
        name = param.name, type = kind, default = default, min = param.min, max = param.max,
        above_min = param.above_min, below_max = param.below_max,
      }
    end
  end
  -- A composite that checks its own arguments may have defaults that the core would refuse.
  local is_made, model = pcall(native.composite_declare, gpu, { name = "controls", params = declared })
  for i, guessed in ipairs(is_made and native.kernel_info(model).params or {}) do
    local param = numeric[i]
    param.slider, param.step = param.slider or guessed.slider, param.step or guessed.step
    param.role = param.role or guessed.role
  end
  if is_made then
    native.close(model)
  end
end

---@param gpu umbra.Context
---@param info any the user's description, which gains `gpu`, `is_opaque` and `checker`
---@return umbra.CompositeInfo
function composite_args.declare(gpu, info)
  local declared = {}
  info.gpu, info.is_opaque = gpu, {}
  for i, param in ipairs(info.params) do
    local is_opaque = not is_checked(info, param)
    -- A parameter with a range and no type is a number.
    local is_ranged = param.type == "any" and (param.min or param.max) and true
    info.is_opaque[param.name], declared[i] = is_opaque and not is_ranged, {}
    for key, value in pairs(param) do
      declared[i][key] = value
    end
    declared[i].type = is_ranged and "float" or is_opaque and "any" or param.type
    if param.choices then
      declared[i].choices, declared[i].default = {}, param.default ~= nil and name_of(param.default) or nil
      for j, choice in ipairs(param.choices) do
        declared[i].choices[j] = name_of(choice)
      end
    elseif info.is_opaque[param.name] or check.picture.test(param.default) or param.type == "image" then
      declared[i].default = nil
    end
  end
  info.checker = native.composite_declare(gpu, { name = info.name, params = declared })
  guess_controls(gpu, info.params)
  return info
end

---Returns a deep copy of an argument. A table with a metatable is taken to be the user's own object and is not copied,
---unless its first item is a number, as in a vector class.
---@param value any
---@param pictures any[] the images and recipes that it finds are appended to this
---@param depth? integer
---@return any
function composite_args.copy(value, pictures, depth)
  depth = depth or 0
  if type(value) ~= "table" or depth > 0 and getmetatable(value) and type(rawget(value, 1)) ~= "number" then
    pictures[#pictures + 1] = check.picture.test(value) and value or nil
    return value
  elseif depth == MAX_DEPTH then
    check.fail "an argument is nested too deeply"
  end
  -- Lua's order of string keys differs from run to run. Sorting them keeps the order of the recipes fixed, and so the
  -- generated shaders, which would otherwise miss the cache.
  local copy, names = {}, {}
  for key, item in next, value do
    if type(key) == "string" then
      names[#names + 1] = key
    else
      copy[key] = composite_args.copy(item, pictures, depth + 1)
    end
  end
  table.sort(names)
  for _, name in ipairs(names) do
    copy[name] = composite_args.copy(rawget(value, name), pictures, depth + 1)
  end
  return copy
end

---@param info umbra.CompositeInfo
---@param given table
---@return table args a copy, with the defaults
---@return any[] pictures the images and recipes among the arguments
---@return umbra.Shape usual the result's default shape, as inferred from the inputs
function composite_args.check(info, given)
  local pictures, visible = {}, {}
  local args = composite_args.copy(given, pictures)
  for key, value in pairs(args) do
    visible[key] = info.is_opaque[key] and not check.picture.test(value) or value
  end
  for _, param in ipairs(info.params) do
    if args[param.name] == nil then
      args[param.name] = param.default
    elseif param.choices then
      visible[param.name] = name_of(args[param.name])
    end
  end
  return args, pictures, native.kernel_shape(info.checker, visible)
end

return composite_args
