-- Jobs that are so light for a GPU that the host's share shows.
local make_inputs = require "bench.inputs"
local simulation = require "bench.pipelines.simulation"
local tools = require "bench.tools"

---Milliseconds for each, back to back.
---@param gpu umbra.Context
---@param count integer
---@param frame fun(cb: umbra.CommandBuffer)
---@return number wall, number device
local function each_frame(gpu, count, frame)
  local last ---@type umbra.CommandBuffer
  local function mean()
    return tools.time(function()
      for _ = 1, count do
        last = gpu:schedule(frame)
      end
      gpu:finish()
    end) / count
  end
  local warm_at = tools.now() + 300
  repeat
    mean()
  until tools.now() > warm_at
  return tools.median(mean), last:stats().gpu_ms
end

---@param gpu umbra.Context
local function one_pass(gpu)
  local image = make_inputs(gpu, { 3840, 2160 }).image
  local dst = image:matching()
  local wall, device = each_frame(gpu, 200, function(cb) image:brightness(1.1):encode(cb, { dst = dst }) end)
  print(("a 4K brightness, one commit a frame: %.1f us, of which %.1f on the GPU (target 50)"):format(1e3 * wall,
    1e3 * device))
end

---As the training of a neural network varies its pictures.
---@param gpu umbra.Context
local function random_crops(gpu)
  local sources, results = {}, {}
  for i = 1, 256 do
    sources[i] = gpu:uv():render { size = { 500 + i % 7 * 20, 375 + i % 5 * 20 } }
    results[i] = gpu:image { width = 224, height = 224, format = "rgba16f" }
  end
  local wall, device = each_frame(gpu, 1, function(cb)
    for i, src in ipairs(sources) do
      local width, height = math.random(src.width // 3, src.width), math.random(src.height // 3, src.height)
      local from = { math.random(0, src.width - width), math.random(0, src.height - height) }
      local part = src:crop(from, { width, height }):resize { 224, 224 }
      part = (math.random() < 0.5 and part:flip() or part):brightness(0.6 + math.random())
        :saturation(0.6 + math.random());
      ((part - { 0.485, 0.456, 0.406 }) / { 0.229, 0.224, 0.225 }):encode(cb, { dst = results[i] })
    end
  end)
  print(("256 random crops to 224 x 224, jittered: %.1f ms, of which %.1f on the GPU (target 8)"):format(wall, device))
end

---@param gpu umbra.Context
local function steps(gpu)
  local state = make_inputs(gpu, { 512, 512 }).image:render { format = "rg32f" }
  local wall, device = each_frame(gpu, 1, function(cb) simulation.build(state):encode(cb, { dst = state }) end)
  print(("100 steps of reaction-diffusion at 512 x 512: %.2f ms, of which %.2f on the GPU (target 0.5)"):format(wall,
    device))
end

---@param gpu umbra.Context
return function(gpu)
  math.randomseed(1)
  one_pass(gpu)
  random_crops(gpu)
  steps(gpu)
end
