-- Loading and saving images.
local check = require "umbra.check"
local native = require "umbra.native"

local files = {}

---@param gpu umbra.Context
---@param path string
---@return umbra.Image
function files.load(gpu, path)
  check.receiver(gpu, "context")
  return native.image_load(gpu, check.value("load", "path", path, check.text))
end

---@param image umbra.Image
---@param path string
---@param options? { depth?: 8|16 }
---@return umbra.Image
function files.save(image, path, options)
  check.receiver(image, "image")
  local chosen = check.options("save", options, { depth = check.whole(8, 16) })
  native.image_save(image, check.value("save", "path", path, check.text), chosen.depth)
  return image
end

return files
