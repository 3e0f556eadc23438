-- Times the pipelines, beside the times that were recorded for Halide's apps.
local pipelines = require "bench.pipelines.init"
local timing = require "bench.timing"
local tools = require "bench.tools"

---@param gpu umbra.Context
---@param pipeline bench.Pipeline
---@param size integer[]
---@return number ms, integer dispatches, number compile_ms
local function measure(gpu, pipeline, size)
  local first, second = pipelines.inputs(gpu, pipeline, size)
  local recipe, dst, dispatches
  local function frame()
    local cb = gpu:command_buffer()
    recipe:encode(cb, { dst = dst })
    return cb
  end
  local compile_ms = tools.time(function()
    recipe = pipeline.build(first, second)
    dst = gpu:image { width = recipe.width, height = recipe.height, format = pipeline.to }
    dispatches = frame():prepare():stats().dispatches
  end)
  return timing.of_frames(gpu, frame), dispatches, compile_ms
end

---On a software device the pictures are an eighth as wide, and there is nothing to compare with.
---@param gpu umbra.Context
return function(gpu)
  local shrink, card = gpu.device.type == "cpu" and 8 or 1, gpu.device.name:match "H[12]00"
  local logs, count = 0, 0
  print(("%-16s %9s %9s %9s %11s %11s %12s"):format("pipeline", "ms", "Halide", "speed-up", "dispatches", "compile, ms",
    "a sixteenth"))
  for _, name in ipairs(pipelines.names) do
    local pipeline = pipelines.get(name)
    local size = pipeline.size or { 3072, 5120 }
    local width, height = math.floor(size[1] / shrink), math.floor(size[2] / shrink)
    local ms, dispatches, compile_ms = measure(gpu, pipeline, { width, height })
    local small_ms = measure(gpu, pipeline, { math.floor(width / 4) + 1, math.floor(height / 4) - 1 })
    local theirs = pipeline.halide_ms and pipeline.halide_ms[card]
    if theirs then
      logs, count = logs + math.log(theirs / ms), count + 1
    end
    print(("%-16s %9.3f %9s %9s %11d %11.0f %12.3f"):format(name, ms, theirs or "",
      theirs and ("%.2f"):format(theirs / ms) or "", dispatches, compile_ms, small_ms))
    collectgarbage()
    gpu:trim()
  end
  if count > 0 then
    print(("geometric mean of the speed-ups: %.2f"):format(math.exp(logs / count)))
  end
end
