-- A 4K frame's way to the device, through a grade, and back.
local make_inputs = require "bench.inputs"
local tools = require "bench.tools"

local WIDTH, HEIGHT, FRAMES, IN_FLIGHT = 3840, 2160, 30, 3
local BYTES = 4 * WIDTH * HEIGHT

---@param frame fun(number: integer)
---@param gpu umbra.Context
---@return number milliseconds
local function each_frame(gpu, frame)
  return tools.median(function()
    return tools.time(function()
      for number = 1, FRAMES do
        frame(number)
      end
      gpu:finish()
    end) / FRAMES
  end)
end

---@param gpu umbra.Context
return function(gpu)
  local image = make_inputs(gpu, { WIDTH, HEIGHT }).image
  local pixels, graded, slots = image:read(), image:matching(), {}
  for i = 1, IN_FLIGHT do
    slots[i] = { from = gpu:buffer { data = pixels, mapped = true },
      into = gpu:buffer { bytes = BYTES, mapped = true } }
  end
  local function grade(cb) tools.grade(image):encode(cb, { dst = graded }) end
  local function through(slot)
    return gpu:schedule(function(cb)
      cb:copy { src = slot.from, dst = image }
      grade(cb)
      cb:copy { src = graded, dst = slot.into }
    end)
  end
  local strings = each_frame(gpu, function()
    image:write(pixels)
    gpu:schedule(grade)
    graded:read()
  end)
  local pointers = each_frame(gpu, function()
    image:write { from = slots[1].from.pointer, bytes = BYTES }
    gpu:schedule(grade)
    graded:read { into = slots[1].into.pointer, bytes = BYTES }
  end)
  local mapped = each_frame(gpu, function() through(slots[1]):wait() end)
  local overlapped = each_frame(gpu, function(number)
    local slot = slots[number % IN_FLIGHT + 1]
    if slot.cb then
      slot.cb:wait()
    end
    slot.cb = through(slot)
  end)
  local stream = each_frame(gpu, function(number)
    local slot = slots[number % IN_FLIGHT + 1]
    if slot.pixels then
      slot.pixels:read()
      slot.pixels:close()
    end
    image:write(pixels)
    gpu:schedule(function(cb) slot.pixels = cb:read(tools.grade(image):encode(cb, { dst = graded })) end)
  end)
  print(("4K up, graded and down, ms: strings %.2f, a stream of strings %.2f, pointers %.2f, mapped buffers %.2f, "
    .. "a stream of those %.2f (target 1)"):format(strings, stream, pointers, mapped, overlapped))
  if tools.peer "npp" then
    io.write(tools.output_of(tools.command(tools.peer "npp", "--transfers", BYTES)))
  end
end
