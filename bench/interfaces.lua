-- One chain through Lua, through C and through the command, on a small and a large picture.
local make_inputs = require "bench.inputs"
local tools = require "bench.tools"

local SCRIPT = "return function(image) return image:blur(1):brightness(1.1) end"

---@param action function
---@return number milliseconds
local function median_time(action)
  return tools.median(function() return tools.time(action) end)
end

---@param gpu umbra.Context
---@param folder string
---@param side integer
---@param frames integer
local function time_at(gpu, folder, side, frames)
  local chain, programs = assert(load(SCRIPT))(), os.getenv "UMBRA_BUILD" .. "/bin/"
  local image <close> = gpu:image { width = side, height = side }
  local dst <close> = image:matching()
  local from_lua = median_time(function()
    for _ = 1, frames do
      gpu:schedule(function(cb) chain(image):encode(cb, { dst = dst }) end)
    end
    gpu:finish()
  end) / frames
  local from_c = tonumber(tools.output_of(tools.command(programs .. "bench_from_c", side, frames)))

  local from, to = folder .. "/in.jpg", folder .. "/out"
  make_inputs(gpu, { side, side }).image:blur(4):save(from)
  local script = tools.write(folder .. "/chain.lua", SCRIPT)
  local in_process = median_time(function() chain(gpu:open(from)):save(to .. ".jpg") end)
  local command = median_time(function()
    tools.output_of(tools.command(programs .. "umbra", "apply", script, from, "-o", to, "--overwrite"))
  end)
  print(("%d x %d, ms: a frame from Lua %.3f and from C %.3f; JPEG to JPEG in Lua %.1f and by the command %.0f")
    :format(side, side, from_lua, from_c, in_process, command))
end

---@param gpu umbra.Context
---@param folder string
return function(gpu, folder)
  local is_cpu = gpu.device.type == "cpu"
  time_at(gpu, folder, 256, is_cpu and 20 or 1000)
  time_at(gpu, folder, is_cpu and 2048 or 6000, is_cpu and 2 or 200)
end
