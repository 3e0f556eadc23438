-- Runs the code of `umbra apply` on each frame of a video or an animation.
local progress = require "cli.common.progress"
local session = require "cli.common.session"
local writers = require "cli.common.writers"

local frames = {}

---@param item cli.Item
---@param plan cli.Plan
---@return umbra.FramesOptions
local function load_options(item, plan)
  -- An integer format would clip the colours of an animation that lie outside the sRGB gamut.
  local chosen = { format = item.image and item.image.metadata.profile ~= "srgb" and "rgba32f" or nil }
  for name, value in pairs(plan.options.load or {}) do
    chosen[name] = value
  end
  chosen.layer = nil -- a batch may mix types, and only an OpenEXR has layers
  return chosen
end

---@param item cli.Item
---@param plan cli.Plan
---@param run_code function
function frames.run(item, plan, run_code)
  local gpu, path, chosen = session.gpu(), item.task.input, load_options(item, plan)
  local source <close> = item.is_video and gpu:video(path, chosen) or nil
  local metadata = (source or item.image).metadata
  -- Finding the length of some videos means reading them to the end, so it is done only for a progress bar.
  local total = progress.is_shown and (source and math.floor(source.seconds * source.fps + 0.5) or metadata.frames)
  local show, opened, count = progress.start("frames", total or nil), {}, 0
  local _ <close> = setmetatable({}, {
    __close = function()
      for _, writer in pairs(opened) do
        writer:close()
      end
    end,
  })
  local function each_frame()
    if source then
      return source:frames()
    end
    return gpu:frames(path, chosen)
  end
  for image, seconds, time in each_frame() do
    if seconds == 0 then
      error("it has several pages, and all but one would be lost: read them with gpu:frames in a script", 0)
    end
    local results = run_code(item, plan, image, time, count)
    if not results[1] then
      return
    end
    for _, result in ipairs(results) do
      local to = result.output
      opened[to] = opened[to] or writers.animation(to.path, to.type, plan.options,
        { replaces = to.replaces, source = source, metadata = metadata })
      opened[to]:add(result.picture, seconds)
    end
    count = count + 1
    show(count)
    session.stop_if_interrupted()
  end
  for _, writer in pairs(opened) do
    writer:finish()
    item.written = item.written + 1
  end
end

return frames
