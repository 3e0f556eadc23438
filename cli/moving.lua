-- Runs a batch's code on each frame of a video or an animation.
local clip = require "cli.clip"
local progress = require "cli.progress"
local session = require "cli.session"
local sinks = require "cli.sinks"

local moving = {}

---@param path string
---@return fun(): umbra.Image?, number, number each frame, when it starts, and how long it shows
local function animation_frames(path)
  local frames, time = session.gpu():frames(path), 0
  return function()
    local image, seconds = frames()
    if image and seconds == 0 then
      error("it has several pages, and all but one would be lost: read them with gpu:frames in a script", 0)
    end
    time = time + (seconds or 0)
    return image, time - (seconds or 0), seconds
  end
end

---@param item cli.Item
---@param plan cli.Plan
---@param run_code function
function moving.run(item, plan, run_code)
  local source, metadata = item.is_video and clip.open(item.task.input) or nil, item.image and item.image.metadata
  local show = progress.start("frames", source and source.frame_count or metadata and metadata.frames)
  local opened, count, end_time = {}, 0, 0
  local _ <close> = setmetatable({}, {
    __close = function()
      for _, sink in pairs(opened) do
        sink:close()
      end
    end,
  })
  for image, time, seconds in (source and clip.frames or animation_frames)(source or item.task.input) do
    local results = run_code(item, plan, image, time, count)
    if not results[1] then
      return
    end
    for _, result in ipairs(results) do
      local to = result.output
      opened[to] = opened[to]
        or sinks.moving(to.path, to.type, plan.options,
          { replaces = to.replaces, source = source, metadata = metadata })
      opened[to]:add(result.picture, time)
    end
    count, end_time = count + 1, time + (source and source.frame_seconds or seconds)
    show(count)
    session.stop_if_interrupted()
  end
  for _, sink in pairs(opened) do
    sink:finish(end_time)
    item.written = item.written + 1
  end
end

return moving
