-- How long frames wait for compilers. It opens contexts with no cache, and bench/overheads.lua turns off the driver's.
local calls = require "bench.calls"
local make_inputs = require "bench.inputs"
local tools = require "bench.tools"
local umbra = require "umbra"

local FRAME_MS = 1000 / 60

local FIRST_FRAMES = { "blur(3)", "bloom():vignette():grain()", "canny(0.04, 0.1)", "guided()" }
local FADES = { { "blur", 0, 60 }, { "box_blur", 0, 60 }, { "dilate", 0, 60 }, { "bilateral", 0.5, 6 } }

---@param is_realtime? boolean
---@return umbra.Context gpu, umbra.Image frame, umbra.Image dst
local function open(is_realtime)
  local gpu = umbra.context { realtime = is_realtime, cache = "" }
  local frame = make_inputs(gpu, gpu.device.type == "cpu" and { 96, 54 } or { 1920, 1080 }).image
  gpu:finish()
  return gpu, frame, frame:matching()
end

---@param line string
---@param is_realtime boolean
---@param waits boolean
---@return number milliseconds on the calling thread
local function first_frame(line, is_realtime, waits)
  local gpu <close>, frame, dst = open(is_realtime)
  local build, cb = assert(load("return (...):" .. line)), gpu:command_buffer()
  return tools.time(function()
    build(frame):encode(cb, { dst = dst })
    if waits then
      cb:commit():wait()
    else
      cb:prepare { wait = false }
    end
  end)
end

---@class bench.Tally
---@field frames integer
---@field late integer
---@field worst number
---@field general integer
---@field worst_general number

---@param tally bench.Tally
---@param commit fun(): umbra.CommandBuffer?
local function count_frame(tally, commit)
  local start = tools.now()
  local cb <close> = commit()
  if cb then
    cb:wait()
    local ms, is_general = tools.now() - start, cb:stats().is_general
    tally.frames, tally.late = tally.frames + 1, tally.late + (ms > FRAME_MS and 1 or 0)
    tally.worst, tally.general = math.max(tally.worst, ms), tally.general + (is_general and 1 or 0)
  end
end

---@param gpu umbra.Context
---@param frame umbra.Image
---@param dst umbra.Image
local function fades(gpu, frame, dst)
  for _, fade in ipairs(FADES) do
    local tally = { frames = 0, late = 0, worst = 0, general = 0 }
    local function commit(step)
      local value = fade[2] + (fade[3] - fade[2]) * step / 240
      return gpu:schedule(function(cb) frame:apply(fade[1], value):encode(cb, { dst = dst }) end)
    end
    commit(0):wait()
    for step = 0, 240 do
      count_frame(tally, function() return commit(step) end)
    end
    print(("%s from %g to %g: %d of %d frames late, the worst %.1f ms; %d ran general shaders"):format(fade[1], fade[2],
      fade[3], tally.late, tally.frames, tally.worst, tally.general))
  end
end

---@param gpu umbra.Context
---@param frame umbra.Image
local function every_slider(gpu, frame)
  local sliders, frames, stalls, late = 0, 0, 0, {}
  for _, name in ipairs(gpu:kernels()) do
    local kernel = gpu:kernel(name)
    for i, param in ipairs(kernel.params) do
      local tally = { frames = 0, late = 0, worst = 0, general = 0 }
      local function commit(share)
        local cb = calls.encode(calls.direct(kernel), frame, { [param.name] = calls.on_slider(param, share) })
        return cb and cb:commit()
      end
      if param.slider and not (i == 1 and param.takes_image) and param.name ~= "size" and commit(0.25) then
        gpu:finish()
        local before = gpu:stats().stalls
        for step = 1, 8 do
          count_frame(tally, function() return commit(step / 8) end)
        end
        sliders, frames, stalls = sliders + 1, frames + tally.frames, stalls + gpu:stats().stalls - before
        late[#late + 1] = tally.late > 0 and ("%s's %s %.0f ms"):format(name, param.name, tally.worst) or nil
      end
    end
    collectgarbage()
  end
  print(("%d sliders, %d frames: %d waited for a compiler; late: %s"):format(sliders, frames, stalls,
    late[1] and table.concat(late, ", ") or "none"))
end

io.stdout:setvbuf "line"
print(("%-28s %9s %9s %12s"):format("first frame, ms", "plain", "realtime", "wait = false"))
for _, line in ipairs(FIRST_FRAMES) do
  print(("%-28s %9.0f %9.0f %12.2f"):format(line, first_frame(line, false, true), first_frame(line, true, true),
    first_frame(line, false, false)))
end
local gpu <close>, frame, dst = open(true)
fades(gpu, frame, dst)
if arg[1] ~= "--quick" then
  every_slider(gpu, frame)
end
