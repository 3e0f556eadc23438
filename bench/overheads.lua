-- What umbra costs on the CPU, and from file to file.
local make_inputs = require "bench.inputs"
local tools = require "bench.tools"

---@type table<string, fun(gpu: umbra.Context, folder: string, is_alone: boolean)>
local overheads = {
  pipelines = require "bench.halide", scenes = require "bench.scenes", transfers = require "bench.transfers",
  formats = require "bench.formats", kernels = require "bench.kernels", small = require "bench.small_work",
  video = require "bench.video", composites = require "bench.composites", interfaces = require "bench.interfaces",
}

local lua = os.getenv "UMBRA_LUA" or "lua5.4"

---@param format string
---@param ... any
local function say(format, ...)
  print(format:format(...))
end

-- The variables turn off the caches of NVIDIA's driver and of Mesa's.
function overheads.stalls()
  io.write(tools.output_of("__GL_SHADER_DISK_CACHE=0 MESA_SHADER_CACHE_DISABLE=true "
    .. tools.command(lua, "bench/stalls.lua")))
end

function overheads.encode(gpu)
  local brightness, image = gpu:kernel "brightness", gpu:image { width = 8, height = 8 }
  for _, passes in ipairs { 1000, 100000 } do
    local ms = tools.median(function()
      local cb <close> = gpu:command_buffer()
      return tools.time(function()
        local value = image
        for i = 1, passes do
          value = brightness:encode(cb, { src = value, factor = 1 + i * 1e-7, dst = i % 8 == 0 and image or nil })
        end
        cb:prepare()
      end)
    end)
    say("encoding a pass, among %d, plan cached: %.2f us (target 2)", passes, ms * 1e3 / passes)
  end
end

---@param value umbra.Image|umbra.Recipe
---@param amount number
---@return umbra.Recipe
local function thirty_passes(value, amount)
  for _ = 1, 10 do
    value = value:brightness(amount):contrast(amount):saturation(amount)
  end
  return value --[[@as umbra.Recipe]]
end

function overheads.chain(gpu)
  local brightness, image = gpu:kernel "brightness", gpu:image { width = 8, height = 8 }
  local function microseconds(call)
    return tools.median(function()
      local cb <close> = gpu:command_buffer()
      return tools.time(function()
        local value = image
        for _ = 1, 1000 do
          value = call(value, cb)
        end
      end)
    end)
  end
  local chained = microseconds(function(value) return value:brightness(1.5) end)
  local encoded = microseconds(function(value, cb) return brightness:encode(cb, { src = value, factor = 1.5 }) end)
  say("a chain call: %.2f us, %.2f x an encode (target 3)", chained, chained / encoded)
  local frame = tools.median(function()
    local total = 0
    for i = 1, 1000 do
      total = total + tools.time(function()
        gpu:schedule(function(cb) thirty_passes(image, 1 + i * 1e-6):encode(cb, { dst = image }) end)
      end)
      gpu:finish()
    end
    return total
  end)
  say("a frame of 30 chained passes: %.0f us on the calling thread (target 150)", frame)
end

function overheads.latency(gpu)
  local brightness, image = gpu:kernel "brightness", gpu:image { width = 8, height = 8 }
  local function encode(cb) brightness:encode(cb, { src = image, factor = 1, dst = image }) end
  local whole = tools.median(function()
    return tools.time(function()
      for _ = 1, 1000 do
        gpu:schedule_and_wait(encode)
      end
    end)
  end)
  local bare = tools.median(function()
    local total = 0
    for _ = 1, 1000 do
      local cb <close> = gpu:command_buffer()
      encode(cb)
      cb:prepare()
      total = total + tools.time(function() cb:commit():wait() end)
    end
    return total
  end)
  say("schedule_and_wait of one small pass: %.1f us, %.2f x its commit and wait alone (target 2)", whole, whole / bare)
end

---@param command string
---@return number milliseconds
local function time_process(command)
  return tools.median(function() return tools.time(function() tools.output_of(command) end) end)
end

-- The bare process has the same pixels to write, as a PNG's cost depends on them.
local STARTUP = [[
local gpu = require("umbra").context()
if arg[2] then
  gpu:image { width = 800, height = 512, data = io.open(arg[2], "rb"):read "a" }:save(arg[1])
else
  local cells = gpu:uv():brightness(gpu:worley())
  local image = gpu:circle({ 400, 256 }, 200):fill(cells, "#202030"):render { size = { 800, 512 } }
  image:save(arg[1])
  io.open(arg[1] .. ".raw", "wb"):write(image:read()):close()
end
io.write(gpu:stats().compiles)]]

function overheads.startup(_, folder)
  local script, png = tools.write(folder .. "/startup.lua", STARTUP), folder .. "/startup.png"
  local whole = time_process(tools.command(lua, script, png))
  local bare = time_process(tools.command(lua, script, png, png .. ".raw"))
  say("a second process: %s compiles, first PNG in %.0f ms, %.2f x one that only writes it (target 1.5)",
    tools.output_of(tools.command(lua, script, png)), whole, whole / bare)
end

function overheads.frame(gpu)
  local inputs = make_inputs(gpu, { 1920, 1080 })
  local image, cube = inputs.image, inputs.cube
  local out, seed = image:matching(), 0
  local cb ---@type umbra.CommandBuffer
  local function frame()
    seed = seed + 1
    cb = gpu:schedule(function(buffer)
      image:bloom():lut(cube):vignette():grain { seed = seed }:encode(buffer, { dst = out })
    end)
  end
  local function mean_ms(waits)
    local total = 0
    for _ = 1, 20 do
      total = total + tools.time(frame)
      local waited = tools.time(function() cb:wait() end)
      total = total + (waits and waited or 0)
    end
    return total / 20
  end
  local cpu = tools.median(function() return mean_ms(false) end)
  local whole = tools.median(function() return mean_ms(true) end)
  say("a 1080p frame of bloom, LUT, vignette and grain, as a chain: %.3f ms, of which %.3f on the CPU; %d dispatches",
    whole, cpu, cb:stats().dispatches)
end

local GRADE = 'return function(image) return require("bench.tools").grade(image) end'

function overheads.files(gpu, folder)
  local vips, umbra = tools.peer "vips", os.getenv "UMBRA_BUILD" .. "/bin/umbra"
  if not vips then
    return
  end
  local clouds = gpu:perlin { cell = 900, octaves = 9, gain = 0.6 }
  local photo = gpu:uv():add(0.6):multiply(clouds):render { size = { 6000, 4000 } }
  -- libvips writes the input, since umbra decodes its own JPEGs faster than it does most others.
  photo:save(folder .. "/ours.jpg", { quality = 95 })
  tools.output_of(tools.command(vips, "--files", folder .. "/ours.jpg", folder .. "/theirs.jpg"))
  local bytes, script = assert(tools.read(folder .. "/theirs.jpg")), tools.write(folder .. "/grade.lua", GRADE)
  tools.output_of(tools.command("mkdir", folder .. "/graded"))
  for _, count in ipairs { 1, 16 } do
    local ours = { umbra, "apply", script, "-o", folder .. "/graded", "--quality", 85, "--overwrite" }
    local theirs = { vips, "--files" }
    for i = 1, count do
      local path = tools.write(("%s/%d.jpg"):format(folder, i), bytes)
      ours[#ours + 1], theirs[#theirs + 1], theirs[#theirs + 2] = path, path, ("%s/%d.vips.jpg"):format(folder, i)
    end
    local ours_ms = time_process(tools.command(table.unpack(ours)))
    local theirs_ms = time_process(tools.command(table.unpack(theirs)))
    say("%d x 24-megapixel JPEG, graded, as a process: %.0f ms, %.2f x libvips's %.0f (target %s); off by %.2f",
      count, ours_ms, ours_ms / theirs_ms, theirs_ms, count == 1 and "1.25" or "under 1",
      tools.difference(gpu:load(folder .. "/graded/1.jpg"), gpu:load(folder .. "/1.vips.jpg")))
  end
  local function in_process()
    tools.grade(gpu:load(folder .. "/1.jpg")):save(folder .. "/graded/1.jpg", { quality = 85 })
  end
  say("one of them with the device already open: %.0f ms", tools.median(function() return tools.time(in_process) end))
end

return overheads
