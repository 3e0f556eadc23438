-- Creating kernels, and the methods of those that are written in GLSL.
local check = require "umbra.check"
local class = require "umbra.class"
local composite = require "umbra.composite"
local native = require "umbra.native"

local kernel = {}

---@class umbra.Param
---@field name string
---@field type string the GLSL type, or "choice", "image", "list" or "buffer"
---@field default any
---@field min number?
---@field max number?
---@field above_min boolean? the range excludes `min`
---@field below_max boolean? the range excludes `max`
---@field slider number[]? a useful range for a slider, as {low, high}
---@field step number?
---@field role "color"|"point"?
---@field doc string
---@field choices string[]?
---@field required boolean
---@field takes_image boolean
---@field is_lookup boolean

---@class umbra.Kernel
---@field name string
---@field doc string
---@field example string
---@field family string
---@field kind "pixel"|"sampling"|"compute"|"render"|"composite"
---@field returns "color"|"field"|"vec2"|"either"|"buffer"
---@field results string[] the names of its `out` parameters
---@field params umbra.Param[]
---@field fields { name: string, is_unsigned: boolean, count: integer }[] the layout of the buffer that it returns
---@field files string[] every file that it was read from
---@field encode fun(self: umbra.Kernel, cb: umbra.CommandBuffer, args: table?): any
---@field close fun(self: umbra.Kernel)
local Kernel = { encode = native.kernel_encode, close = native.close }

---@type table<umbra.Kernel, table>
local infos = setmetatable({}, { __mode = "k" })

local source_rules = { file = check.text, source = check.string, name = check.text }
local stage = check.either(check.string, check.table)
local render_rules = {
  vertex = stage, fragment = stage, topology = check.text, blend = check.text, depth = check.boolean,
}

---@param who string
---@param given string|table|nil GLSL, a path, or `{file}` or `{source, name}`
---@return string? file, string? source, string? name
local function read_source(who, given)
  local chosen = check.options(who, check.source(given), source_rules)
  return chosen.file, chosen.source, chosen.name
end

---@param gpu umbra.Context
---@param options table
---@return umbra.Kernel
local function create_render(gpu, options)
  local chosen = check.options("kernel", options, render_rules)
  local vertex_file, vertex, vertex_name = read_source("vertex", chosen.vertex)
  local fragment_file, fragment, fragment_name = read_source("fragment", chosen.fragment)
  return native.kernel_create_render(gpu, vertex_file, vertex, vertex_name, fragment_file, fragment, fragment_name,
    chosen.topology, chosen.blend, chosen.depth)
end

---Returns a built-in kernel by name, or creates one from `{file}`, `{source}`, `{vertex, fragment}` or `{encode}`.
---@param gpu umbra.Context
---@param what string|table
---@return umbra.Kernel
function kernel.create(gpu, what)
  check.receiver(gpu, "context")
  check.value("kernel", "name", what, check.either(check.text, check.table))
  if type(what) == "string" then
    return native.kernel_open(gpu, what)
  elseif what.dialect ~= nil then
    return require("umbra.dialects.init").create(gpu, what)
  elseif what.encode ~= nil then
    return composite.create(gpu, what)
  elseif what.vertex ~= nil or what.fragment ~= nil then
    return create_render(gpu, what)
  end
  return native.kernel_create(gpu, read_source("kernel", what))
end

---Reads the kernel's files again, or takes new source. If that fails, it raises an error and keeps the old code.
---@param source? string|{ file?: string, source?: string, name?: string }
---@return umbra.Kernel
function Kernel:reload(source)
  check.receiver(self, "kernel")
  native.kernel_reload(self, read_source("reload", source))
  infos[self] = nil
  return self
end

local properties = {}
for _, key in ipairs(composite.property_names) do
  properties[key] = function(self)
    infos[self] = infos[self] or native.kernel_info(self)
    return infos[self][key]
  end
end

class.define("kernel", { methods = Kernel, properties = properties, describe = composite.describe })

return kernel
