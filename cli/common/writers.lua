-- Where a command's pictures go: a still, numbered stills, an animation or a video.
local file_types = require "cli.common.file_types"
local output = require "cli.common.output"
local progress = require "cli.common.progress"
local session = require "cli.common.session"

local writers = {}

---@class cli.Writer
---@field add fun(self: cli.Writer, picture: umbra.Image|umbra.Recipe, seconds: number)
---@field finish fun(self: cli.Writer) only then does the file appear
---@field close fun(self: cli.Writer) leaves nothing of one that is unfinished

local ONLY_8_BITS = { JPEG = true, WebP = true, GIF = true, BMP = true, TGA = true }

---A batch may mix types, so each takes those of the command's options that mean something to it.
---@param type string
---@param options table
---@param replaces boolean
---@return umbra.SaveOptions
function writers.save_options(type, options, replaces)
  local format, chosen = file_types.format_of(type) or { options = {} }, { replace = replaces }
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

---@param path string
---@param chosen umbra.AnimationOptions
---@return cli.Writer
local function animation(path, chosen)
  local file = session.gpu():animation(path, chosen)
  return {
    add = function(_, picture, seconds) file:add(picture, seconds) end,
    finish = function()
      for _, omission in ipairs(file:finish()) do
        progress.erase()
        output.complain(("umbra: %s %s"):format(output.one_line(path), omission))
      end
    end,
    close = function() file:close() end,
  }
end

---The options of `save` that a video has no use for. A batch may give them for the pictures in it.
local FOR_PICTURES = {
  background = true, channels = true, colors = true, compress = true, compression = true, dither = true, effort = true,
  loop = true, mips = true, progressive = true, srgb = true, supercompress = true,
}

---@class cli.MovingOutput
---@field replaces boolean
---@field source umbra.Video?
---@field metadata umbra.Metadata?
---@field fps number?

---@param options table the command's
---@param about cli.MovingOutput
---@return umbra.AnimationOptions
local function video_options(options, about)
  local chosen = {
    replace = about.replaces, source = about.source, fps = about.fps, quality = options.quality,
    depth = options.depth and math.min(options.depth, 16), metadata = options.metadata, encoder = options.encoder,
  }
  for name, value in pairs(options.save or {}) do
    if not FOR_PICTURES[name] then
      chosen[name] = value
    end
  end
  return chosen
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
---@param about cli.MovingOutput
---@return cli.Writer
function writers.animation(path, type, options, about)
  if file_types.is_video(type) then
    return animation(path, video_options(options, about))
  elseif not file_types.can_animate(type) then
    error(("it moves, and %s would hold one frame: use gif, webp or a type of video"):format(path), 0)
  end
  local chosen = writers.save_options(type, options, about.replaces) --[[@as umbra.AnimationOptions]]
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
---@return cli.Writer
function writers.numbered_frames(name_of, chosen, jobs)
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

return writers
