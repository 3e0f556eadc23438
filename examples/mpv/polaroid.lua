-- An mpv script: Ctrl+s saves the frame on screen as a warm print with a white border, in mpv's folder for screenshots.
-- docs/hosts.md says how to run it.
local mp = require "mp"
local umbra = require "umbra"

local gpu

---@return string path that no file has yet
local function free_path()
  local folder = mp.get_property "screenshot-directory"
  folder = folder ~= "" and mp.command_native { "expand-path", folder } or "."
  local number = 0
  while true do
    number = number + 1
    local path = ("%s/polaroid-%04d.png"):format(folder, number)
    if not require("mp.utils").file_info(path) then
      return path
    end
  end
end

---@return string path
local function save_print()
  local shot = assert(mp.command_native { "screenshot-raw", "video" }, "there is no frame to save")
  gpu = gpu or umbra.context()
  -- mpv calls the format "bgr0". Its fourth byte is padding, and rows may be padded too.
  local frame = gpu:image { width = shot.w, height = shot.h }:write(shot.data, { order = "bgrx", stride = shot.stride })
  local border, path = math.ceil(shot.h / 20), free_path()
  frame:tint { 1, 0.9, 0.75 }:vignette():pad { margin = border, color = "white" }:save(path, { replace = false })
  frame:close()
  return path
end

mp.add_key_binding("Ctrl+s", "save", function()
  local succeeded, result = pcall(save_print)
  mp.osd_message(result)
  require("mp.msg").log(succeeded and "info" or "error", result)
end)
