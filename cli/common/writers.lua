-- Writers for a sequence of frames: to numbered still images, an animation or a video.
local file_types = require "cli.common.file_types"
local output = require "cli.common.output"
local progress = require "cli.common.progress"
local session = require "cli.common.session"

local writers = {}

---@class cli.Writer
---@field add fun(self: cli.Writer, picture: umbra.Image|umbra.Recipe, seconds: number)
---@field finish fun(self: cli.Writer) completes the output; an animation's file appears only now
---@field close fun(self: cli.Writer) deletes an animation that was not finished

local ONLY_8_BITS = { JPEG = true, WebP = true, GIF = true, BMP = true, TGA = true }

---The options of `save` for one file type. A batch may mix types, so each type takes only those command-line options
---that apply to it.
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
        output.print_error(("umbra: %s %s"):format(output.one_line(path), omission))
      end
    end,
    close = function() file:close() end,
  }
end

---The options of `save` that do not apply to video. They are dropped, because a batch may hold pictures as well.
local FOR_PICTURES = {
  background = true, channels = true, colors = true, compress = true, compression = true, dither = true, effort = true,
  loop = true, mips = true, progressive = true, srgb = true, supercompress = true,
}

---@class cli.AnimationOutput
---@field replaces boolean
---@field source umbra.Video?
---@field metadata umbra.Metadata?
---@field fps number?

---@param options table the command-line options
---@param about cli.AnimationOutput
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
local function metadata_to_keep(metadata, choice)
  return choice or { copyright = metadata.copyright, dpi = metadata.dpi }
end

---@param path string
---@param type string
---@param options table the command-line options
---@param about cli.AnimationOutput
---@return cli.Writer
function writers.animation(path, type, options, about)
  if file_types.is_video(type) then
    return animation(path, video_options(options, about))
  elseif not file_types.can_animate(type) then
    error(("it is animated, and %s would hold one frame: use gif, webp or a video type"):format(path), 0)
  end
  local chosen = writers.save_options(type, options, about.replaces) --[[@as umbra.AnimationOptions]]
  local metadata = about.metadata or {}
  chosen.loop = chosen.loop == nil and (metadata.plays or 0) > 0 and metadata.plays or chosen.loop
  if type == "webp" and not (options.save or {}).metadata then
    chosen.metadata = metadata_to_keep(metadata, options.metadata)
  end
  return animation(path, chosen)
end

---Writes each frame to its own file, on another thread, while the next frames are rendered.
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
