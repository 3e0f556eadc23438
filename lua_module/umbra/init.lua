-- The module's table.
local check = require "umbra.check"
local native = require "umbra.native"

require "umbra.context"
require "umbra.image"
require "umbra.buffer"
require "umbra.recipe"

if native.restricted then
  -- Through a metatable, a script could change every other script's objects.
  for _, metatable in pairs(native.metatables) do
    metatable.__metatable = false
  end
  require("umbra.composite").metatable.__metatable = false
end

---@class umbra
---@field version string
local umbra = {
  version = native.version,
  formats = require("umbra.files").formats,
  finish_saves = require("umbra.files").finish_saves,
  love = require "umbra.image_data",
}

local context_rules = {
  device = check.either(check.whole(1, 2 ^ 31), check.text),
  budget = check.whole(1, 2 ^ 53),
  validate = check.boolean,
  realtime = check.boolean,
  cache = check.text,
  compile_threads = check.whole(0, 2 ^ 16),
}

---@class umbra.ContextOptions
---@field device? integer|string
---@field budget? integer the most bytes of GPU memory to hold
---@field validate? boolean
---@field realtime? boolean once a chain has run, no change of its numbers or sizes waits for a compiler
---@field cache? string a folder for compiled shaders
---@field compile_threads? integer

---Opens a device: the best one, or that with this number or with this in its name.
---Where the host program lends a context, it gives that one.
---@param options? umbra.ContextOptions
---@return umbra.Context
function umbra.context(options)
  local chosen = check.options("context", options, context_rules)
  return native.lent_context() or native.context_create(chosen.device, chosen.budget, chosen.validate,
    chosen.realtime, chosen.cache, chosen.compile_threads)
end

---@return umbra.Device[]
function umbra.devices()
  return native.devices()
end

---A kernel's arguments and example, or with no argument every kernel by family.
---@param subject? string|umbra.Kernel|function a name, a kernel, or a chain method
---@return string
function umbra.help(subject)
  return require("umbra.help").text(subject)
end

return umbra
