-- Where a command's pictures go: a still, numbered stills, an animation or a video.
local ffmpeg = require "cli.ffmpeg"
local session = require "cli.session"
local umbra = require "umbra"
local video = require "cli.video"

local sinks = {}

---@class cli.Sink
---@field add fun(self: cli.Sink, picture: umbra.Image|umbra.Recipe, time: number)
---@field finish fun(self: cli.Sink, end_time: number) only then does the file appear
---@field close fun(self: cli.Sink) leaves nothing of one that is unfinished

local formats = {}

---@param type string an extension
---@return umbra.FileFormat?
function sinks.format_of(type)
  formats[type] = formats[type] or umbra.formats(type)
  return formats[type][1]
end

---@param type string an extension, in lower case
---@return boolean
function sinks.is_video(type)
  return ffmpeg.types[type] or false
end

---Even where its library is missing, so that the error can say what to install.
---@param type string
---@return boolean
function sinks.takes(type)
  local format = sinks.format_of(type:lower())
  return ffmpeg.types[type:lower()] or format ~= nil and (format.writes or format.needs ~= nil)
end

---@param type string
---@return boolean
function sinks.moves(type)
  return ffmpeg.types[type] or (sinks.format_of(type) or {}).animates or false
end

local ONLY_8_BITS = { JPEG = true, WebP = true, GIF = true, BMP = true, TGA = true }

---A batch may mix types, so each takes those of the command's options that mean something to it.
---@param type string
---@param options table
---@param replaces boolean
---@return umbra.SaveOptions
function sinks.save_options(type, options, replaces)
  local format, chosen = sinks.format_of(type) or { options = {} }, { replace = replaces }
  for _, name in ipairs(format.options) do
    if name == "quality" or name == "metadata" or name == "depth" and not ONLY_8_BITS[format.name] then
      chosen[name] = options[name]
    end
  end
  for name, value in pairs(options.save or {}) do
    chosen[name] = value
  end
  return chosen
end

---A frame's length is known once the next one comes, so it waits as an image.
---@param path string
---@param chosen umbra.AnimationOptions
---@return cli.Sink
local function animation(path, chosen)
  local file, waiting, since = session.gpu():animation(path, chosen), nil, 0
  local function flush(time)
    if waiting then
      file:add(waiting, time - since)
      waiting:close()
    end
  end
  return {
    add = function(_, picture, time)
      flush(time)
      waiting, since = picture:render { format = chosen.profile and "rgba32f" or "rgba8" }, time
    end,
    finish = function(_, end_time)
      flush(end_time)
      file:finish()
    end,
    close = function() file:close() end,
  }
end

---@param metadata umbra.Metadata
---@param choice string?
---@return umbra.Metadata|string
local function kept_of(metadata, choice)
  return choice or { copyright = metadata.copyright, dpi = metadata.dpi }
end

---@param path string
---@param type string
---@param options table the command's
---@param about { replaces: boolean, source: cli.Clip?, metadata: umbra.Metadata?, frame_seconds: number? }
---@return cli.Sink
function sinks.moving(path, type, options, about)
  if ffmpeg.types[type] then
    return video.create(path, type, {
      source = about.source,
      replaces = about.replaces,
      frame_seconds = about.frame_seconds,
      quality = options.quality,
      depth = options.depth and math.min(options.depth, 10),
      metadata = options.metadata,
      encoder = options.encoder,
    })
  elseif not sinks.moves(type) then
    error(("it moves, and %s would hold one frame: use gif, webp or a type of video"):format(path), 0)
  end
  local chosen = sinks.save_options(type, options, about.replaces) --[[@as umbra.AnimationOptions]]
  local metadata = about.metadata or {}
  chosen.loop = chosen.loop == nil and (metadata.plays or 0) > 0 and metadata.plays or chosen.loop
  if type == "webp" and not (options.save or {}).metadata then
    chosen.metadata = kept_of(metadata, options.metadata)
  end
  return animation(path, chosen)
end

---Each frame is written on a thread while the next ones are made.
---@param name_of fun(frame: integer): string
---@param chosen umbra.SaveOptions
---@param jobs integer
---@return cli.Sink
function sinks.numbered(name_of, chosen, jobs)
  local saving, count = {}, 0
  local function drain(left)
    while #saving > left do
      table.remove(saving, 1)()
    end
  end
  return {
    add = function(_, picture)
      drain(jobs - 1)
      saving[#saving + 1], count = picture:start_save(name_of(count), chosen), count + 1
    end,
    finish = function() drain(0) end,
    close = function() pcall(drain, 0) end,
  }
end

return sinks
