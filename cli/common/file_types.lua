-- What umbra can do with each type of file. A type is a file's extension, in lower case and without the dot.
local umbra = require "umbra"

local file_types = {}

local formats, video_types = {}, {}
for _, type in ipairs(umbra.video_types()) do
  video_types[type] = true
end

---@param path string
---@return string type "" if the file has no extension
function file_types.of_path(path)
  return (path:match "[^/]%.([^./]*)$" or ""):lower()
end

---@param type string
---@return umbra.FileFormat? format nil for a video or an unknown type
function file_types.format_of(type)
  formats[type] = formats[type] or umbra.formats(type)
  return formats[type][1]
end

---@param type string
---@return boolean
function file_types.is_video(type)
  return video_types[type] or false
end

---This is also true of a format whose library is missing, so that saving can then say what to install.
---@param type string in any letter case
---@return boolean
function file_types.can_write(type)
  local format = file_types.format_of(type:lower())
  return file_types.is_video(type:lower()) or format ~= nil and (format.writes or format.needs ~= nil)
end

---Whether umbra can write several frames to a file of this type.
---@param type string
---@return boolean
function file_types.can_animate(type)
  return file_types.is_video(type) or (file_types.format_of(type) or {}).animates or false
end

return file_types
