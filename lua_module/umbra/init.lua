-- The table that `require "umbra"` returns.
local native = require "umbra.native"
local open = require "umbra.open"

require "umbra.context"
require "umbra.image"
require "umbra.buffer"
require "umbra.recipe"

if native.restricted then
  -- Hide the metatables. Through one, a script could change the objects of every other script.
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

---Opens a context on the best device, or on the one that `device` selects by number or by a part of its name. If the
---host program lends a context, this returns that one.
---@param options? umbra.ContextOptions
---@return umbra.Context
function umbra.context(options)
  return open.context(options)
end

---@return umbra.Device[]
function umbra.devices()
  return native.devices()
end

---Describes a kernel's arguments, with an example. With no subject, it lists every kernel by family.
---@param subject? string|umbra.Kernel|function a name, a kernel, or a chain method
---@return string
function umbra.help(subject)
  return require("umbra.help").text(subject)
end

return umbra
