-- Timing work on the device.
local tools = require "bench.tools"

local timing = {}

---An idle GPU lowers its clock, and takes a while to raise it again.
local COLD_WARM_UP_MS, WARM_UP_MS, COOLING_MS = 500, 50, 1000
local last_busy = -math.huge

---Keeps the device busy for long enough to raise its clock.
---@param gpu umbra.Context
function timing.warm_up(gpu)
  local side = gpu.device.type == "cpu" and 64 or 4096
  local dst <close>, warm_at = gpu:image { width = side, height = side }, tools.now() + COLD_WARM_UP_MS
  repeat
    gpu:schedule_and_wait(function(cb) gpu:perlin { octaves = 8 }:encode(cb, { dst = dst }) end)
  until tools.now() > warm_at
end

---Milliseconds for one run: the mean of enough of them, in one command buffer, to hide its latency.
---@param workload bench.Workload
---@param inputs bench.Inputs|{ gpu: umbra.Context, image: umbra.Image }
---@return number milliseconds, umbra.Image? result
function timing.of(workload, inputs)
  local gpu, image = inputs.gpu, inputs.image
  local first = workload.build(image, inputs)
  local size = type(first) ~= "function"
    and (workload.size or { first.width or image.width, first.height or image.height })
  local dst = size and gpu:image { width = size[1], height = size[2], format = workload.format } or nil
  local function mean_of(runs)
    local cb <close> = gpu:command_buffer()
    for _ = 1, runs do
      -- A new recipe each time, as one recipe's inner passes are encoded only once.
      local work = workload.build(image, inputs)
      if type(work) == "function" then
        work(cb)
      else
        work:encode(cb, { dst = dst })
      end
    end
    cb:prepare()
    return tools.time(function() cb:commit():wait() end) / runs
  end
  mean_of(1)
  local runs, warm_at = 1, tools.now() + (tools.now() - last_busy > COOLING_MS and COLD_WARM_UP_MS or WARM_UP_MS)
  repeat
    runs = math.min(200, math.ceil(20 / mean_of(runs)))
  until tools.now() > warm_at
  local ms = tools.median(function() return mean_of(runs) end)
  last_busy = tools.now()
  return ms, dst
end

---How long each measurement of frames lasts.
local FRAMES_MS = 40

---Milliseconds for a frame by the wall clock, with one commit for each, back to back.
---@param gpu umbra.Context
---@param frame fun(): umbra.CommandBuffer
---@return number
function timing.of_frames(gpu, frame)
  local function mean_of(runs)
    return tools.time(function()
      for _ = 1, runs do
        frame():commit():close()
      end
      gpu:finish()
    end) / runs
  end
  -- The first frame compiles, which lets the GPU cool. Small frames would not warm it again.
  mean_of(1)
  timing.warm_up(gpu)
  local runs, warm_at = 1, tools.now() + WARM_UP_MS
  repeat
    runs = math.ceil(FRAMES_MS / mean_of(runs))
  until tools.now() > warm_at
  local ms = tools.median(function() return mean_of(runs) end)
  last_busy = tools.now()
  return ms
end

return timing
