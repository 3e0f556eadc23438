-- Random uploads, passes and downloads, large enough for the transfer queues, with no wait between them.
-- Each frame holds one byte throughout, so a list of numbers says what one queue would have made.
local gpu = require("umbra").context()
local SIDE, STEPS = 1024, 60
local BYTES = 4 * SIDE * SIDE

local function frame_of(byte) return string.char(byte):rep(BYTES) end

local images, bytes, sources, expectations = {}, {}, {}, {}
for i = 1, 3 do
  images[i], bytes[i] = gpu:image { width = SIDE, height = SIDE }, 0
  sources[i] = gpu:buffer { data = frame_of(40 * i), mapped = true }
end
local on_device, byte_on_device = gpu:buffer { bytes = BYTES }, 0

local actions = {
  function(cb, a, b)
    cb:copy { src = sources[a], dst = images[b] }
    bytes[b] = 40 * a
  end,
  function(cb, a, b)
    (images[a] + { 1 / 255, 1 / 255, 1 / 255, 1 / 255 }):encode(cb, { dst = images[b] })
    bytes[b] = math.min(bytes[a] + 1, 255)
  end,
  function(cb, a)
    local into = gpu:buffer { bytes = BYTES, mapped = true }
    cb:copy { src = images[a], dst = into }
    expectations[#expectations + 1] = { into, bytes[a] }
  end,
  function(cb, a)
    cb:copy { src = sources[a], dst = on_device }
    byte_on_device = 40 * a
  end,
  function(cb, _, b)
    cb:copy { src = on_device, dst = images[b] }
    bytes[b] = byte_on_device
  end,
}

math.randomseed(7)
for step = 1, STEPS do
  if step % 5 == 0 then
    local which = math.random(3)
    images[which]:write(frame_of(step))
    bytes[which] = step
  end
  gpu:schedule(function(cb)
    for _ = 1, math.random(4) do
      actions[math.random(#actions)](cb, math.random(3), math.random(3))
    end
  end)
end
for i, image in ipairs(images) do
  expectations[#expectations + 1] = { image, bytes[i] }
end

local wrong = 0
for _, expected in ipairs(expectations) do
  wrong = wrong + (expected[1]:read() == frame_of(expected[2]) and 0 or 1)
end
io.write(("%d frames, %d wrong, %d messages"):format(#expectations, wrong, gpu:stats().validation_messages))
