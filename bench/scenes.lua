-- Scenes of many shapes, beside Cairo on one core.
local tools = require "bench.tools"

---@class bench.Scene
---@field name string
---@field draw fun(): umbra.Recipe
---@field lines? string[] the same scene, for bench/peers/cairo.c
---@field is_reshaped? boolean Cairo hints and does not kern, so the pictures differ

---@param gpu umbra.Context
---@param size integer[]
---@param count integer
---@param radius number
---@return bench.Scene painted, bench.Scene scattered, bench.Scene field
local function circles(gpu, size, count, radius)
  local all, lines = {}, {}
  for i = 1, count do
    local center, color = { math.random() * size[1], math.random() * size[2] },
      { math.random(), math.random(), math.random(), 0.8 }
    all[i] = { center, radius * (0.5 + math.random()), color }
    lines[i] = ("c %f %f %f %f %f %f %f"):format(center[1], center[2], all[i][2], table.unpack(color))
  end
  local function paint()
    local canvas = gpu:solid "#000000"
    for _, circle in ipairs(all) do
      canvas = gpu:circle(circle[1], circle[2]):fill(circle[3], canvas)
    end
    return canvas
  end
  local at, scales, colors = {}, {}, {}
  for i, circle in ipairs(all) do
    at[i], scales[i], colors[i] = circle[1], circle[2], circle[3]
  end
  local function scatter()
    return gpu:solid "#000000":blend(gpu:circle({ 0, 0 }, 1):scatter { at = at, scale = scales, color = colors })
  end
  local function join()
    local union = gpu:circle(all[1][1], all[1][2])
    for i = 2, count do
      union = union:union(gpu:circle(all[i][1], all[i][2]))
    end
    return union
  end
  return { name = count .. " circles", draw = paint, lines = lines },
    { name = "  through scatter", draw = scatter, lines = lines }, { name = "  their union's field", draw = join }
end

---A coast: lobes, with finer ones on them.
---@param gpu umbra.Context
---@param size integer[]
---@param count integer
---@return bench.Scene filled, bench.Scene field
local function polygon(gpu, size, count)
  local points, lines = {}, {}
  for i = 1, count do
    local turn = 2 * math.pi * i / count
    local radius = size[2] * (0.38 + 0.08 * math.sin(7 * turn) + 0.02 * math.sin(61 * turn))
    points[i] = { size[1] / 2 + 1.6 * radius * math.cos(turn), size[2] / 2 + radius * math.sin(turn) }
    lines[i] = ("p %f %f"):format(table.unpack(points[i]))
  end
  local function field() return gpu:polygon(points) end
  local function filled() return field():fill("#ffffff", "#000000") end
  return { name = "polygon of " .. count, draw = filled, lines = lines }, { name = "  its whole field", draw = field }
end

---@param gpu umbra.Context
---@param size integer[]
---@return bench.Scene filled, bench.Scene field
local function page(gpu, size)
  local words = ("Sphinx of black quartz, judge my vow. Pack my box with five dozen liquor jugs! "):rep(4)
  local height, rows, lines, made = size[2] / 54, {}, {}, 0
  for i = 1, 40 do
    rows[i] = words:sub(i, i + 124)
    lines[i] = ("t 8 %f %f %s"):format(1.3 * height * i, height, rows[i])
  end
  local function field()
    made = made + 1 -- a new text each time, so that its layout counts
    return gpu:text { table.concat(rows, "\n") .. (" "):rep(made), "DejaVu Sans", height, { 8, 1.3 * height },
      "baseline_left", line_height = 1.3 }
  end
  local function filled() return field():fill("#ffffff", "#000000") end
  return { name = "5000 characters", draw = filled, lines = lines, is_reshaped = true },
    { name = "  their whole field", draw = field }
end

---@param dst umbra.Image
---@param draw fun(): umbra.Recipe
---@return number device, number calls, number commit milliseconds
local function time_ours(dst, draw)
  local gpu, recipe = dst.context, draw()
  local calls = tools.median(function() return tools.time(draw) end)
  local commit = tools.median(function()
    gpu:finish()
    return tools.time(function() gpu:schedule(function(cb) recipe:encode(cb, { dst = dst }) end):close() end)
  end)
  -- Several in a row keep a GPU's clock up.
  local runs = gpu.device.type == "cpu" and 1 or commit > 5 and 4 or 20
  return tools.median(function()
    local cb <close> = gpu:schedule_and_wait(function(buffer)
      for _ = 1, runs do
        recipe:encode(buffer, { dst = dst })
      end
    end)
    return cb:stats().gpu_ms / runs
  end), calls, commit
end

---@param scene bench.Scene
---@param ours umbra.Image
---@param folder string
---@return string
local function time_cairo(scene, ours, folder)
  local cairo = scene.lines and tools.peer "cairo"
  if not cairo then
    return ""
  end
  tools.write(folder .. "/scene.txt", table.concat(scene.lines, "\n") .. "\n")
  local ms, file = tools.output_of(tools.command(cairo, folder, ours.width, ours.height,
    "scene")):match "(%S+)\t(%S+)\n"
  local swapped <close> = ours.context:image {
    width = ours.width, height = ours.height, data = tools.read(folder .. "/" .. file) }
  local theirs <close> = swapped:channel "b":combine(swapped:channel "g", swapped:channel "r"):render()
  return ("%8.2f  %s"):format(tonumber(ms),
    scene.is_reshaped and "other glyph places" or ("off by %.2f"):format(tools.difference(ours, theirs)))
end

---@param gpu umbra.Context
---@param folder string
return function(gpu, folder)
  math.randomseed(1)
  local size = gpu.device.type == "cpu" and { 960, 540 } or { 3840, 2160 }
  local unit, scenes = size[2] / 2160, {}
  local function add(...)
    table.move({ ... }, 1, select("#", ...), #scenes + 1, scenes)
  end
  add(circles(gpu, size, 1000, 16 * unit))
  add(circles(gpu, size, 100000, 3 * unit))
  add(polygon(gpu, size, 1000))
  add(polygon(gpu, size, 10000))
  if pcall(gpu.font, gpu, "DejaVu Sans") then
    add(page(gpu, size))
  end
  local picture <close> = gpu:image { width = size[1], height = size[2] }
  local source <close> = picture:matching()
  local copy = time_ours(picture, function() return source:brightness(1) end)
  print(("scenes at %d x %d, where a copy takes %.4f ms"):format(size[1], size[2], copy))
  print(("%-22s %9s %7s %9s %9s %8s"):format("ms", "device", "copies", "calls", "commit", "Cairo"))
  for _, scene in ipairs(scenes) do
    local dst <close> = picture:matching { format = scene.lines and "rgba8" or "r32f" }
    local device, calls, commit = time_ours(dst, scene.draw)
    print(("%-22s %9.3f %7.1f %9.3f %9.3f %s"):format(scene.name, device, device / copy, calls, commit,
      time_cairo(scene, dst, folder)))
  end
end
