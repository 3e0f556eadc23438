-- LuaCATS definitions of the kernels' methods, for editor completion.
local wording = require "docs.tools.wording"

local definitions = {}

local GENERATED = [[
---@meta
-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead.
-- luacheck: ignore]]

local COMMON = [[
---@alias umbra.Input umbra.Image|umbra.Recipe
---@alias umbra.Vector number|number[]
---@alias umbra.Color number|number[]|string

---@class umbra.args.Pass
---@field dst? umbra.Image In `encode`, the image to write. Without it the result is a transient.
---@field size? integer[] {width, height}, where no input gives one.

---@class umbra.args.SamplingPass: umbra.args.Pass
---@field edge? "clamp"|"wrap"|"mirror"|"clear" What lies beyond the image.
---@field filter? "linear"|"nearest" What lies between its pixels.]]

local lua_types = {
  float = "number", int = "integer", uint = "integer", bool = "boolean", vec2 = "umbra.Vector", vec3 = "umbra.Color",
  vec4 = "umbra.Color", ivec2 = "umbra.Vector", mat3 = "number[]|number[][]", list = "any",
  buffer = "umbra.Buffer", image = "umbra.Input", string = "string", font = "string|string[]|umbra.Font",
  numbers = "number|number[]|table|string|umbra.Buffer",
}

---@param param umbra.Param
---@return string
local function type_of(param)
  local constant = param.choices and wording.choices(param, "|") .. (tonumber(param.choices[1]) and "|integer" or "")
    or assert(lua_types[param.type], "no Lua type is listed for " .. param.type)
  return constant .. (param.takes_image and param.type ~= "image" and "|umbra.Input" or "")
end

---@param param umbra.Param
---@return string
local function doc_of(param)
  local range = wording.range(param)
  return param.doc .. (range and " From " .. range .. "." or "")
    .. (param.default ~= nil and " Default: " .. wording.literal(param.default) .. "." or "")
end

---Every field is optional, as a required argument may come by position instead.
---@param kernel umbra.Kernel
---@return string
local function argument_class(kernel)
  local parent = kernel.kind == "pixel" and "Pass" or "SamplingPass"
  local lines = { ("---@class umbra.args.%s: umbra.args.%s"):format(kernel.name, parent) }
  for _, param in ipairs(kernel.params) do
    lines[#lines + 1] = ("---@field %s? %s # %s"):format(param.name, type_of(param), doc_of(param))
  end
  return table.concat(lines, "\n")
end

---@param kernel umbra.Kernel
---@return string
local function result_of(kernel)
  if kernel.returns ~= "buffer" then
    return "umbra.Recipe"
  end
  local fields = {}
  for i, field in ipairs(kernel.fields) do
    local item = field.is_unsigned and "integer" or "number"
    fields[i] = field.name .. ": " .. item .. (field.count > 1 and "[]" or "")
  end
  if #fields > 0 and kernel.fields[1].name == "count" then
    return "{ " .. table.concat(fields, ", ", 2) .. " }[]"
  end
  return #fields > 0 and "{ " .. table.concat(fields, ", ") .. " }" or "umbra.Buffer"
end

---A table of named arguments may stand at any position.
---@param class string
---@param kernel umbra.Kernel
---@param first integer the first parameter that the receiver does not fill
---@return string
local function method(class, kernel, first)
  local named, names = "umbra.args." .. kernel.name, {}
  local lines = { wording.wrapped("---", kernel.doc) }
  for i = first, #kernel.params do
    local param = kernel.params[i]
    local is_keyword = not load("local " .. param.name)
    names[#names + 1] = param.name .. (is_keyword and "_" or "")
    lines[#lines + 1] = ("---@param %s? %s|%s # %s"):format(names[#names], type_of(param), named, doc_of(param))
  end
  names[#names + 1] = "named"
  lines[#lines + 1] = "---@param named? " .. named
  lines[#lines + 1] = "---@return " .. result_of(kernel)
  lines[#lines + 1] = ("function %s:%s(%s) end"):format(class, kernel.name, table.concat(names, ", "))
  return table.concat(lines, "\n")
end

---@param family umbra.docs.Family
---@return string
function definitions.of(family)
  local blocks = {
    GENERATED, "---@class umbra.Filters\nlocal Filters = {}", "---@class umbra.Generators\nlocal Generators = {}",
  }
  for _, kernel in ipairs(family.kernels) do
    blocks[#blocks + 1] = argument_class(kernel)
    blocks[#blocks + 1] = method("Generators", kernel, 1)
    if kernel.params[1] and kernel.params[1].takes_image then
      blocks[#blocks + 1] = method("Filters", kernel, 2)
    end
  end
  return table.concat(blocks, "\n\n") .. "\n"
end

---What the families share, and the `encode` of each kernel that `gpu:kernel(name)` gives.
---@param library umbra.docs.Family[]
---@return string
function definitions.common(library)
  local blocks, lookups = { GENERATED, COMMON }, { "---@class umbra.Context" }
  for _, family in ipairs(library) do
    for _, kernel in ipairs(family.kernels) do
      local class, result = "umbra.kernels." .. kernel.name, kernel.returns == "buffer" and "Buffer" or "Image"
      blocks[#blocks + 1] = ("---@class %s: umbra.Kernel\n"):format(class)
        .. ("---@field encode fun(self: %s, cb: umbra.CommandBuffer, args?: umbra.args.%s): umbra.%s")
          :format(class, kernel.name, result)
      lookups[#lookups + 1] = ('---@field kernel fun(self: umbra.Context, name: "%s"): %s'):format(kernel.name, class)
    end
  end
  lookups[#lookups + 1] = "---@field kernel fun(self: umbra.Context, what: string|table): umbra.Kernel"
  return table.concat(blocks, "\n\n") .. "\n\n" .. table.concat(lookups, "\n") .. "\n"
end

return definitions
