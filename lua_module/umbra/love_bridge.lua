-- `umbra.love`: using umbra in a LOVE game. Loading this file does not load any of LOVE's modules.
local canvas = require "umbra.love_canvas"
local check = require "umbra.check"
local image_data = require "umbra.love_image_data"
local open = require "umbra.open"
local opengl = require "umbra.love_opengl"

local bridge = {
  to_image_data = image_data.to_image_data,
  from_image_data = image_data.from_image_data,
  from_canvas = canvas.from_canvas,
  to_canvas = canvas.to_canvas,
  can_share = opengl.can_share,
}

local CACHE_FOLDER = "umbra-cache"

---A realtime context on the GPU that the game draws with. It reads files as `love.filesystem` does, also from inside
---a zipped game, and keeps compiled shaders in the save folder.
---@param options? umbra.ContextOptions these override the defaults above
---@return umbra.Context
function bridge.context(options)
  local filesystem = require "love.filesystem"
  local chosen = { realtime = true, read = filesystem.read }
  for key, value in next, check.value("context", "options", options or {}, check.table) do
    chosen[key] = value
  end
  if not chosen.cache and filesystem.createDirectory(CACHE_FOLDER) then
    chosen.cache = filesystem.getSaveDirectory() .. "/" .. CACHE_FOLDER
  end
  return open.context(chosen, not chosen.device and opengl.loader() or nil)
end

return bridge
