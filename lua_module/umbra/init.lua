-- The module's table.
local native = require "umbra.native"
local open = require "umbra.open"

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
  video_types = require("umbra.video").types,
  finish_saves = require("umbra.files").finish_saves,
  love = require "umbra.love_bridge",
}

---Opens a device: the best one, or that with this number or with this in its name.
---Where the host program lends a context, it gives that one.
---@param options? umbra.ContextOptions
---@return umbra.Context
function umbra.context(options)
  return open.context(options)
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
